import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fromRoot } from "../../../scripts/paths.js";
import { folderWith, program, turnkit } from "./turnkit.js";

const SCRIPT = "hero warrior|Éowyn\nhero rogue|Orc\nattack Éowyn|Orc\n";
const TRANSCRIPT = "Éowyn attacks Orc\nOrc takes 16.0 damage (HP 84.0)\n";
const campaign = (name) => fromRoot(`examples/campaign/${name}`);

test.each([[[]], [["-"]]])("plays standard input, given %j", (args) => {
  expect(turnkit(["rpg", ...args], { input: SCRIPT }).stdout).toBe(TRANSCRIPT);
});

test("--json prints one event a line", () => {
  const { stdout } = turnkit(["rpg", "--json"], { input: SCRIPT });
  expect(stdout.trimEnd().split("\n").map(JSON.parse)).toEqual([
    { line: 1, type: "joined", character: "Éowyn", title: "Warrior" },
    { line: 2, type: "joined", character: "Orc", title: "Rogue" },
    { line: 3, type: "attackMade", character: "Éowyn", target: "Orc" },
    { line: 3, type: "damaged", character: "Orc", amount: 16, health: 84, attacker: "Éowyn" },
  ]);
});

test("control characters in a name never reach the terminal", () => {
  const { stdout } = turnkit(["rpg"], { input: "hero mage|\u001b[2J\nlevel \u001b[2J" });
  expect(stdout).toBe("\\u001b[2J reached level 2!\n");
});

test.each([
  [["none.txt"], 1, "Cannot read none.txt: no such file or folder."],
  [["."], 1, "Cannot read .: it is a folder, not a file."],
  [["bad.txt"], 1, 'bad.txt: Line 1: Unknown class "bard". Choose from: Warrior, Mage, Rogue.'],
  [
    ["ok.txt", "--content", "bad.json"],
    1,
    'bad.json: Line 1, item: Unknown key "item". Did you mean "items"?',
  ],
  [["ok.txt", "--load", "bad.json"], 1, "bad.json: Line 1, format: This is not a saved party"],
  [["quiet.txt", "--save", "./ok.txt"], 1, "./ok.txt already exists, and saving would erase"],
  [["ok.txt", "--save", "-"], 2, "A save takes the name of a file."],
  [["--load", "-"], 2, "Only one file can come from standard input."],
])("%j exits with %i", (args, status, message) => {
  const cwd = folderWith({
    "ok.txt": SCRIPT,
    "quiet.txt": "hero mage|M",
    "bad.txt": "hero bard|B",
    "bad.json": '{"version": 1, "item": []}',
  });
  const result = turnkit(["rpg", ...args], { cwd });
  expect(result).toMatchObject({
    status,
    stdout: "",
    stderr: expect.stringContaining(`turnkit: ${message}`),
  });
  expect(result.stderr.trimEnd().split("\n")).toHaveLength(status);
});

test("a script that fails prints what it did, and leaves the old save untouched", () => {
  const cwd = folderWith();
  turnkit(["rpg", "--save", "party.json"], { cwd, input: SCRIPT });
  const old = readFileSync(join(cwd, "party.json"), "utf8");
  const args = ["rpg", "--load", "party.json", "--save", "party.json"];
  expect(turnkit(args, { cwd, input: "level Orc\nlevel Troll" })).toMatchObject({
    status: 1,
    stdout: "Orc reached level 2!\n",
  });
  expect(readFileSync(join(cwd, "party.json"), "utf8")).toBe(old);
});

test.skipIf(process.platform === "win32")("the save is written even if the reader leaves early", () => {
  const cwd = folderWith({ "long.txt": SCRIPT + "status Orc\n".repeat(20_000) });
  const command = `"${process.execPath}" "${program}" rpg long.txt --save party.json | head -1`;
  const { stdout, stderr } = spawnSync("sh", ["-c", command], { cwd, encoding: "utf8" });
  expect([stdout, stderr, existsSync(join(cwd, "party.json"))]).toEqual(["Éowyn attacks Orc\n", "", true]);
});

test("a content file builds on the one before it", () => {
  const more = { version: 1, classes: [{ name: "Monk", attackPower: 1, abilities: ["Mend"] }] };
  const cwd = folderWith({ "more.json": JSON.stringify(more) });
  const args = ["rpg", "--content", campaign("content.json"), "--content", "more.json"];
  expect(turnkit(args, { cwd, input: "hero monk|M\ncan M|0" }).stdout).toBe("M can use Mend\n");
});

test("the example campaign plays the same through a save as in one sitting", () => {
  const cwd = folderWith();
  const play = (args, input) =>
    turnkit(["rpg", "--content", campaign("content.json"), ...args], { cwd, input });
  const first = play([campaign("chapter-1.txt"), "--save", "party.json"]);
  const second = play([campaign("chapter-2.txt"), "--load", "party.json"]);
  const whole = ["chapter-1.txt", "chapter-2.txt"]
    .map((name) => readFileSync(campaign(name), "utf8"))
    .join("");
  expect(play([], whole)).toEqual({ status: 0, stdout: first.stdout + second.stdout, stderr: "" });
  expect(second.stdout.trimEnd().split("\n").slice(-3)).toEqual([
    "Lich is defeated!",
    "Maëlle the Knight (level 3): HP 110.0/154.0, mana 20/30, STR 38, INT 6, AGI 9, DEF 14",
    "Oswin the Cleric (level 2): HP 77.8/80.0, mana 0/72, STR 7, INT 18, AGI 11, DEF 2",
  ]);

  const commands = (text) => new Set(text.match(/(?<![-a-z])[a-z]+(?= \[?(?:NAME|CLASS))/g));
  const used = new Set(whole.match(/^[a-z]+/gm));
  expect(used).toEqual(commands(turnkit(["rpg", "--help"]).stdout));
});
