import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, watch } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fromRoot } from "../../../scripts/paths.js";
import { folderWith, program, shell } from "./turnkit.js";

const FILES = {
  "s.txt": "hero warrior|A\n",
  "r.csv": "name,hp,damage\nA,9,4\nB,9,2\n",
  "c.json": '{"version": 1}',
  "moves.txt": "g3g4\nsave moves.txt\n",
};
const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");

describe.skipIf(process.platform === "win32")("a save", () => {
  test.each([
    "turnkit rpg --save s.txt < s.txt",
    "cat s.txt | turnkit rpg --save s.txt",
    "turnkit rpg <(cat s.txt) --save s.txt",
    "turnkit rpg /dev/stdin --save s.txt < s.txt",
    "ln -s s.txt link; turnkit rpg s.txt --save link",
    "turnkit rpg s.txt --save /dev/stdin < s.txt",
    "turnkit rpg s.txt --content - --save c.json < c.json",
    "turnkit duel --roster - --save r.csv < r.csv",
    "turnkit jungle play < moves.txt",
  ])("does not replace an input: %s", (command) => {
    const cwd = folderWith(FILES);
    const { status, stderr } = shell(command, cwd);
    expect([status > 0, stderr]).toEqual([true, expect.stringMatching(/would erase|this run's input/)]);
    for (const [name, text] of Object.entries(FILES)) expect(read(cwd, name)).toBe(text);
  });

  const GAME = fromRoot("examples/battle/game.json");
  const SAVES = [
    ["turnkit duel --seed 1 --save mine", "turnkit-replay"],
    ["turnkit rpg s.txt --save mine", "turnkit-party"],
    [`turnkit battle "${GAME}" --encounter road --watch --save mine`, "turnkit-battle"],
    ["echo '1. g3g4 *' | turnkit jungle review --depth 1 --save mine", "JungleRecord"],
  ];

  test.each(SAVES)("keeps a file that it did not read, unless it is forced: %s", (command, kind) => {
    const club = "1. g3g4 1-0\n\n1. a3a4 *\n";
    const cwd = folderWith({ ...FILES, mine: club });
    const { status, stderr } = shell(command, cwd);
    expect([status, stderr, read(cwd, "mine")]).toEqual([
      1,
      expect.stringMatching(/mine already exists.*--force/),
      club,
    ]);
    expect([shell(`${command} --force`, cwd).status, read(cwd, "mine")]).toEqual([
      0,
      expect.stringContaining(kind),
    ]);
  });

  test.each(["echo '# later'", "cat typo", "echo 'hero mage|B'"])(
    "does not replace a party without --load: %s",
    (script) => {
      const cwd = folderWith(FILES);
      shell("turnkit rpg s.txt --save party", cwd);
      const party = read(cwd, "party");
      const { status, stderr } = shell(`${script} | turnkit rpg --save party`, cwd);
      expect([status, stderr, read(cwd, "party")]).toEqual([1, expect.stringContaining("--load"), party]);
    },
  );

  test.each(["turnkit rpg s.txt --save mine", "turnkit duel --seed 1 --save mine"])(
    "can be repeated: %s",
    (command) => {
      expect(shell(`${command} && ${command}`, folderWith(FILES)).status).toBe(0);
    },
  );

  test("does not replace another party than the one that was loaded", () => {
    const script = `turnkit rpg s.txt --save a; echo 'hero mage|B' | turnkit rpg --save b
      echo 'level A' | turnkit rpg --load a --save b; echo 'level B' | turnkit rpg --load b`;
    expect(shell(script, folderWith(FILES)).stdout).toBe("A reached level 2!\nB reached level 2!\n");
  });

  test("replaces the party that was loaded, however that was read", () => {
    const script = `turnkit rpg s.txt --save p.json
      echo 'level A' > up.txt
      turnkit rpg up.txt --load - --save p.json < p.json
      turnkit rpg up.txt --load p.json --save p.json`;
    expect(shell(script, folderWith(FILES)).stdout).toBe("A reached level 2!\nA reached level 3!\n");
  });

  test.each([
    "--save /dev/stdout >> log",
    "--save /dev/stderr 2>> log",
    "--save /dev/fd/3 3>> log",
    "--save >(cat >> log); wait $!",
  ])("is added to what the shell opened: %s", (ending) => {
    const cwd = folderWith({ log: "keep\n" });
    const replay = shell("turnkit duel --seed 1 --save -").stdout;
    shell(`turnkit duel --seed 1 ${ending}`, cwd);
    expect(read(cwd, "log").slice(0, 5 + replay.length)).toBe(`keep\n${replay}`);
  });

  test("to a redirected stdout can be loaded, and the story goes to stderr", () => {
    const { stdout, stderr } = shell(
      "turnkit duel --seed 1 --save /dev/stdout > fight; turnkit duel replay fight",
    );
    expect([stdout.includes("gagne le combat"), stderr]).toEqual([true, `Seed: 1\n${stdout}`]);
  });

  test("of a game that fits nowhere is a failure, and prints the record", () => {
    const cwd = folderWith();
    const { status, stderr } = shell("ulimit -f 0; echo g3g4 | TMPDIR=. turnkit jungle play", cwd);
    expect([status, stderr, readdirSync(cwd)]).toEqual([1, expect.stringContaining("1. g3g4 *"), []]);
  });

  test("that does not fit on the disk leaves the old file whole, and nothing else", () => {
    const cwd = folderWith({ fight: "old" });
    const { status, stderr } = shell("ulimit -f 1; turnkit duel --seed 1 --save fight --force", cwd);
    expect([status, stderr]).toEqual([1, "turnkit: Cannot write fight: the file would be too large.\n"]);
    expect([readdirSync(cwd), read(cwd, "fight")]).toEqual([["fight"], "old"]);
  });

  test("that Ctrl-C interrupts leaves no draft", async () => {
    const cwd = folderWith();
    const child = spawn(process.execPath, [program, "rpg", "--save", "party.json"], { cwd });
    const watcher = watch(cwd).once("change", () => child.kill("SIGINT"));
    child.stdin.end(Array.from({ length: 10_000 }, (_, index) => `hero mage|M${index}\n`).join(""));
    await once(child, "exit");
    watcher.close();
    expect(readdirSync(cwd)).toEqual(["party.json"]);
    expect(JSON.parse(read(cwd, "party.json")).characters).toHaveLength(10_000);
  });
});
