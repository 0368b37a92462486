import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fromRoot } from "../../../scripts/paths.js";
import { folderWith, program, shell, turnkit } from "./turnkit.js";

const EXAMPLE = fromRoot("examples/battle/game.json");
const SPAR = JSON.stringify({
  version: 2,
  classes: [
    { name: "Monk", attackPower: 20, stats: { defense: 0 } },
    { name: "Cave Rat", attackPower: 10, stats: { maxHealth: 40, defense: 0 } },
  ],
  encounters: [{ name: "Spar", heroes: ["Monk"], foes: ["Cave Rat", "Cave Rat"] }],
});
const battle = (args, input, cwd = folderWith({ spar: SPAR })) =>
  turnkit(["battle", ...args], { input, cwd });
const parsed = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

test("a person chooses by number or by words, and a refused line costs no turn", () => {
  const { status, stdout, stderr } = battle(
    ["spar"],
    "2\natt rat\ndance\n\n# a note\nAtt r 2\nattack cave rat 1\na",
  );
  expect(stderr).toContain(
    '"att rat" could be: Attack Cave Rat 1, Attack Cave Rat 2.\n"dance" is no choice now.',
  );
  expect([status, stdout.match(/^Monk attacks .*|^The .*/gm)]).toEqual([
    1,
    [...[2, 2, 1, 1].map((rat) => `Monk attacks Cave Rat ${rat}`), "The heroes win!"],
  ]);
});

test("a battle that is saved and resumed is the battle of one sitting", () => {
  const cwd = folderWith();
  const start = [EXAMPLE, "--encounter", "road", "--seed", "5", "--json"];
  const first = battle([...start, "--save", "b.json"], "1\n1\n1\n", cwd);
  const second = battle([EXAMPLE, "--resume", "b.json", "--json"], "1\n".repeat(99), cwd);
  expect(first.stderr).toContain("--resume b.json");
  expect(first.stdout + second.stdout).toBe(battle(start, "1\n".repeat(102)).stdout);
  expect(JSON.parse(readFileSync(join(cwd, "b.json"), "utf8")).outcome.reason).toBe("side-defeated");
});

test("a battle that is left is kept unasked, and the printed command takes it up", () => {
  const cwd = folderWith({ "my spar": SPAR, "battle-1.json": "another" });
  const first = battle(["my spar", "--seed", "1", "--json"], "1\nquit\n", cwd);
  const command = "turnkit battle 'my spar' --resume battle-2.json --json";
  expect(first.stderr).toContain(`The battle is saved. To resume: ${command}\n`);
  const second = shell(`yes 1 | head -9 | ${command}`, cwd);
  expect(first.stdout + second.stdout).toBe(
    battle(["my spar", "--seed", "1", "--json"], "1\n".repeat(9), cwd).stdout,
  );
  expect(readdirSync(cwd)).toEqual(["battle-1.json", "battle-2.json", "my spar"]);
});

test.each([[[]], [["--watch"]]])("a battle that is over or unplayed leaves no file, given %j", (flags) => {
  const cwd = folderWith({ spar: SPAR });
  expect([battle(["spar", ...flags], "", cwd).status, readdirSync(cwd)]).toEqual([0, ["spar"]]);
});

const roundIn = (cwd, name) => JSON.parse(readFileSync(join(cwd, name), "utf8")).round;

test("of two runs that resume one battle, the stale one goes to another file", async () => {
  const cwd = folderWith({ spar: SPAR });
  battle(["spar", "--save", "b"], "", cwd);
  const stale = spawn(process.execPath, [program, "battle", "spar", "--resume", "b"], { cwd });
  stale.stdin.write("dance\n");
  await once(stale.stderr, "data");
  battle(["spar", "--resume", "b"], "1\n1\n1\n", cwd);
  stale.stdin.end("1\n");
  expect((await stale.stderr.toArray()).join("")).toMatch(
    /b was changed by another.*--resume battle-1\.json/s,
  );
  expect([roundIn(cwd, "b"), roundIn(cwd, "battle-1.json")]).toEqual([4, 2]);
});

test.skipIf(process.platform === "win32").each([
  ["SIGINT", 130, ["--watch", "--save", "b"], "b"],
  ["SIGTERM", 143, ["--watch", "--save", "b"], "b"],
  ["SIGINT", 130, ["--watch"], "battle-1.json"],
  ["SIGHUP", 129, [], "battle-1.json"],
])("%s ends a battle with %i and keeps it, given %j", async (signal, status, flags, name) => {
  const sturdy = SPAR.replace('"defense":0', '"maxHealth":1e9').replace('"maxHealth":40', '"maxHealth":1e9');
  const crowd = sturdy.replace('"Cave Rat","Cave Rat"', Array(30).fill('"Cave Rat"').join());
  const cwd = folderWith({ crowd });
  const child = spawn(process.execPath, [program, "battle", "crowd", ...flags], { cwd });
  child.stdout.on("data", (text) => {
    if (!child.killed && `${text}`.includes(" attacks ")) child.kill(signal);
  });
  child.stdin.write("1\n");
  expect(await once(child, "exit")).toEqual([status, null]);
  expect(readdirSync(cwd)).toEqual([name, "crowd"]);
  expect(battle(["crowd", "--resume", name], "", cwd).stderr).toContain(`--resume ${name}`);
});

test("a choice whose formula has no value is refused, and another can be made", () => {
  const file = JSON.parse(SPAR);
  file.classes[0].abilities = ["Split"];
  file.abilities = [{ name: "Split", manaCost: 0, power: "1 / targetDefense" }];
  const cwd = folderWith({ spar: JSON.stringify(file) });
  const { status, stdout, stderr } = battle(["spar"], `split cave rat 1\n${"1\n".repeat(4)}`, cwd);
  expect(stderr).toMatch(/power of "Split".*zero/i);
  expect([status, stdout.includes("Split"), stdout.trimEnd().endsWith("The heroes win!")]).toEqual([
    1,
    false,
    true,
  ]);
});

test("help and the menu cost no turn", () => {
  const { status, stdout, stderr } = battle(["spar"], `help\n MENU\n${"1\n".repeat(4)}`);
  expect(stderr).toMatch(/hint +Ask.*2\. +Attack Cave Rat 2 +20 damage/s);
  expect([status, stdout.match(/^Monk attacks/gm).length]).toEqual([0, 4]);
});

test("with no file, the example game is played, and can be resumed", () => {
  const cwd = folderWith();
  const first = battle(["--seed", "1"], "1\nquit\n", cwd);
  expect(first.stderr).toMatch(
    /example game.*This is Road.*To resume: turnkit battle --resume battle-1.json/s,
  );
  const second = battle(["--resume", "battle-1.json"], "1\n".repeat(99), cwd);
  expect(first.stdout + second.stdout).toBe(
    battle([EXAMPLE, "--encounter", "Road", "--seed", "1"], "1\n".repeat(100)).stdout,
  );
});

test("init writes the example game as it is laid out, and replaces no edit", () => {
  const cwd = folderWith({ mine: SPAR });
  expect(battle(["init"], "", cwd).status).toBe(0);
  const [written, example] = [join(cwd, "game.json"), EXAMPLE].map((path) =>
    readFileSync(path, "utf8").split("\n"),
  );
  expect(written).toEqual(
    example.with(1, '  "$schema": "./node_modules/@rpg/characters/content.schema.json",'),
  );
  expect([battle(["init", "mine"], "", cwd).status, readFileSync(join(cwd, "mine"), "utf8")]).toEqual([
    1,
    SPAR,
  ]);
});

test("odds cover every encounter, or one with its characters", () => {
  const all = parsed(battle(["odds", EXAMPLE, "--battles", "5", "--seed", "1", "--json"]).stdout);
  expect(all.map(({ encounter, journey, battles }) => `${encounter ?? journey} ${battles}`)).toEqual([
    "Road 5",
    "Bridge 5",
    "Crypt 5",
    "Lair 5",
    "Pilgrimage 5",
  ]);
  expect(battle(["odds", "spar", "--battles", "100"]).stdout).toMatch(
    /Spar +100\.0% \(96\.3% to 100\.0%\) +4\.0 .*Monk +0\.0% +80 .* attack 4\.0/s,
  );
});

test("balance names the value, or says that there is none", () => {
  const balance = (...args) =>
    battle(["balance", "spar", "--battles", "200", "--seed", "1", "--for", ...args]);
  expect(balance("Cave Rat 1", "--adjust", "intelligence").stdout).toContain(
    "No intelligence of Cave Rat 1 from 0 to 200 gives 50.0%.",
  );
  // The Monk takes 40 or 50 damage, by which rat it happens to fell first.
  const { below, above } = JSON.parse(balance("Monk", "--chance", "90%", "--json").stdout);
  expect([below.value, above.value]).toEqual([50, 51]);
});

test("balance prints its remarks", () => {
  const balance = (...args) =>
    battle(["balance", "spar", "--battles", "100", "--seed", "1", "--for", ...args]).stdout.replace(
      /\s+/g,
      " ",
    );
  expect(balance("Cave Rat 1", "--adjust", "intelligence")).toMatch(
    /no nearer than 100\.0% at 0\..* would also change Cave Rat 2\./,
  );
  expect(balance("Monk", "--chance", "80%")).toMatch(
    /^No value comes near 80\.0%: the chance jumps from .* at 50 to 100\.0% at 51/,
  );
});

test("a script reads the same file, and says what only a battle can do", () => {
  const { status, stdout, stderr } = turnkit(["rpg", "--content", EXAMPLE], {
    input: "hero ranger|R|3\nexplain R|luck\nattack R|R",
  });
  expect([status, stdout]).toEqual([1, "R has luck 22: base 22\n"]);
  expect(stderr).toMatch(/hold only in a battle.*Line 3: .*2d4.* rolls dice, which only a battle can do/s);
});

test("a script refuses bad dice in its content, as a battle does", () => {
  const cwd = folderWith({ bad: SPAR.replace("20", '"2d0"') });
  const refusal = turnkit(["rpg", "--content", "bad"], { input: "hero monk|M", cwd });
  expect(refusal).toEqual({ ...battle(["bad"], "", cwd), status: 1 });
  expect(refusal.stderr).toContain('Bad dice "2d0"');
});

test.each([
  [[EXAMPLE], 2, "Choose one with --encounter: Road, Bridge, Crypt, Lair."],
  [["spar", "--encounter", "Cave"], 1, 'Unknown encounter "Cave". Choose from: Spar.'],
  [["odds", fromRoot("examples/campaign/content.json")], 1, 'has no "encounters"'],
  [["odds", "bad"], 1, 'Line 1, classes[0].attackPower: Bad dice "2d0"'],
  [["spar", "--save", "bad"], 1, "bad already exists"],
  [["spar", "--resume", "spar"], 1, "not a saved battle"],
  [["spar", "--resume", "b", "--seed", "1"], 2, "its own seed"],
  [["balance", "spar"], 2, "--for"],
  [["odds", "spar", "--battles", "5", "--precision", "1%"], 2, "not both"],
])("battle %j exits with %i", (args, status, cause) => {
  const cwd = folderWith({ spar: SPAR, bad: SPAR.replace("20", '"2d0"') });
  expect(battle(args, "", cwd)).toEqual({ status, stdout: "", stderr: expect.stringContaining(cause) });
});
