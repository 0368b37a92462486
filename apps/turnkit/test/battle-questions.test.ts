import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { folderWith, program, shell, turnkit } from "./turnkit.js";

/** The hero fells an imp in three blows, or in one with Zap, and takes 20 for each that the imp lives through. */
const gameWith = ({ health = 30, expect = { heroesWin: [0.9, 1] } } = {}) =>
  JSON.stringify({
    version: 3,
    rules: { damage: "power" },
    classes: [
      {
        name: "Hero",
        attackPower: 10,
        stats: { agility: 20 },
        abilities: ["Zap"],
        tactics: [{ use: "Zap" }],
      },
      { name: "Imp", attackPower: 20, stats: { maxHealth: health } },
    ],
    abilities: [{ name: "Zap", manaCost: 50, power: 30 }],
    encounters: [{ name: "Cave", heroes: ["Hero"], foes: ["Imp"], expect }],
    journeys: [{ name: "Trip", encounters: ["Cave", "Cave", "Cave"] }],
  });
const FILES = {
  game: gameWith(),
  hard: gameWith({ health: 90 }),
  close: gameWith({ expect: { heroesWin: [1, 1] } }),
  none: gameWith({ expect: {} }),
  empty: '{ "version": 3 }',
  more: '{ "version": 3, "journeys": [{ "name": "Stroll", "encounters": ["Cave"] }] }',
};

function ask(line, input) {
  const { stdout, ...others } = turnkit(["battle", ...line.split(" ")], { cwd: folderWith(FILES), input });
  return { ...others, stdout, words: stdout.replace(/ +/g, " ") };
}

test("a journey's odds tell where parties fall, and what they have left", () => {
  expect(ask("odds game --journey trip --battles 10").words).toMatch(
    /^Trip 100\.0% .* 7\.0 10$.*^3\. Cave 100\.0% 0\.0% 100\.0% 3\.0$.*^After 3\. Cave .*\nHero 100\.0% 1\.0 20\nBag: empty\.$/ms,
  );
  expect(ask("odds hard --journey trip --battles 10").words).toContain(
    "1. Cave 100.0% 100.0% 0.0% 5.0\n2. Cave 0.0% 0.0%\n",
  );
});

test("check passes, or names what is out of range and exits with 1", () => {
  expect(ask("check game")).toMatchObject({
    status: 0,
    stderr: "",
    words: expect.stringMatching(/ok\n.*not checked: Trip \(journey\)/s),
  });
  expect(ask("check hard")).toMatchObject({
    status: 1,
    words: expect.stringMatching(/90% to 100% 0\.0% 400 TOO LOW.*Out of range: Cave\.\n$/s),
  });
  expect(ask("check close --battles 50")).toMatchObject({
    status: 0,
    words: expect.stringMatching(/ok, close.*another seed/s),
  });
  const { status, stdout } = ask("check hard --json");
  expect([status, JSON.parse(stdout).passes]).toEqual([1, false]);
});

test("a failed check exits with 1 though its reader has left", () => {
  expect(shell("turnkit battle check hard | true; echo $PIPESTATUS", folderWith(FILES)).stdout).toBe("1\n");
});

test("compare gives each difference, from files or a pipe", () => {
  expect(ask("compare - hard --battles 100", FILES.game).words).toMatch(
    /Cave Heroes win 100\.0% 0\.0% -100\.0 \(.*\)\n Rounds 1\.00 5\.00 \+4\.00/,
  );
  expect(ask("compare game game --battles 30").stdout).toBe(
    "No difference in 30 battles each: Cave, Trip (journey).\n",
  );
  expect(ask("compare empty more --base game --battles 30").stdout).toContain(
    "Only in the new version: Stroll (journey).",
  );
});

test("impact tells what moves without an ability", () => {
  expect(ask("impact game --battles 50").words).toMatch(/^Zap 1\.0 100\.0% 0\.0 \(.*\) noise -40\.0$/m);
  expect(ask("impact game --journey Trip --battles 50").words).toMatch(/^Zap 1\.0 0\.0% -100\.0 /m);
});

test("levels is one table, which goes on below where it is too wide", () => {
  // The hero takes 120, and gains 10 health a level.
  expect(ask("levels hard --levels 1,3-4 --encounter Cave --battles 5").words).toContain(
    "level 1 3 4\nCave 0% 0% 100%\n",
  );
  const lines = ask("levels game --levels 1-25 --battles 5").stdout.split("\n");
  expect([
    lines.filter((line) => line.startsWith("Cave")).length,
    lines.filter(({ length }) => length > 80),
  ]).toEqual([3, []]);
});

test("balance takes a journey", () => {
  const { journey, below, above } = JSON.parse(
    ask("balance game --journey Trip --for Hero --battles 30 --json").stdout,
  );
  expect([journey, below.value, above.value]).toEqual(["Trip", 80, 81]);
});

test.each(["odds", "check", "impact", "levels --levels 1", "balance --for foes"])(
  "%s needs no file, and gives JSON",
  (command) => {
    const { stdout, stderr } = ask(`${command} --encounter Road --battles 30 --seed 5 --json`);
    expect(stderr).toContain("Using the example game.");
    expect(JSON.parse(stdout.split("\n")[0]).seed).toBe("5");
  },
);

test("threads change no figure", () => {
  const [one, three] = [1, 3].map((threads) =>
    ask(`odds --encounter Road --battles 4000 --seed 1 --json --threads ${threads}`),
  );
  expect([three.status, three.stdout]).toEqual([0, one.stdout]);
});

test.skipIf(process.platform === "win32")("Ctrl-C ends the threads with the program", async () => {
  const child = spawn(process.execPath, [
    program,
    "battle",
    "odds",
    "--battles",
    "10000000",
    "--threads",
    "2",
  ]);
  await once(child.stderr, "data");
  await setTimeout(1000);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
});

test.each([
  ["check none", 1, "There is nothing to check."],
  ["odds game --journey Tour", 1, 'Unknown journey "Tour". Choose from: Trip.'],
  ["odds game --threads 0", 2, "--threads takes a whole number from 1"],
  ["compare", 2, "Name the two versions"],
  ["compare game", 1, "no encounter and no journey of the same name"],
  ["compare game hard --battles 5", 2, "from 30"],
  ["impact game --encounter Cave --journey Trip", 2, "not both"],
  ["levels game --levels 5-2", 2, "write 2-5"],
  ["levels game --levels 1..5", 2, "such as 1-5,10"],
])("%s exits with %i", (line, status, cause) => {
  expect(ask(line)).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(cause) });
});
