import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, turnkit } from "./turnkit.js";

const duel = (line, options) => turnkit(["duel", ...line.split(" ").filter(Boolean)], options);
const json = (line, options) => JSON.parse(duel(`${line} --json`, options).stdout);
const ROSTER = "name,hp,damage\nZoë,30,10\nTroll,25,10\nRat,1,1\n";

describe("a fight", () => {
  test("is the brief's duel in French, with its seed on stderr", () => {
    const { status, stdout, stderr } = duel("--seed 7");
    const lines = stdout.trimEnd().split("\n");
    expect([status, stderr, lines[0], lines[2], lines.at(-1)]).toEqual([
      0,
      "Seed: 7\n",
      "Un combat s'engage entre Aragorn et Ograukh.",
      "Ograukh inflige 1 point de dégâts à Aragorn avec sa hache de guerre.",
      "Ograukh gagne le combat: il lui reste 23 points de vie alors que Aragorn est mort.",
    ]);
  });

  test("is the same fight in English", () => {
    expect(duel("--seed 7 --lang en").stdout).toContain(
      "Ograukh deals 1 point of damage to Aragorn with his war axe.",
    );
  });

  test("can be played again from the seed that it drew", () => {
    const first = duel("");
    expect(duel(`--seed ${first.stderr.match(/^Seed: (\d+)\n$/)[1]}`)).toEqual(first);
  });

  test("takes the user's fighters, and keeps their control characters off the terminal", () => {
    expect(duel("A\u001b[2J,5,9,weapon=iron Zoë,7,1,armour=2,feminine --starter fighter1").stdout).toContain(
      "A\\u001b[2J inflige 7 points de dégâts à Zoë avec iron (l'armure absorbe 2 points).\n" +
        "A\\u001b[2J gagne le combat: il lui reste 5 points de vie alors que Zoë est morte.\n",
    );
  });

  test("takes names from a roster, in any case, and a mirror match", () => {
    const { seed, events } = json("--roster - zoe ZOË --seed 1", { input: ROSTER });
    expect([seed, events.at(-1)]).toMatchObject(["1", { winner: "Zoë", loser: "Zoë", hitPointsLeft: 10 }]);
  });
});

describe("a replay", () => {
  test.each([
    ["fr", "en"],
    ["en", "fr"],
  ])("a default fight saved in %s is told wholly in %s", (saved, told) => {
    const input = duel(`--seed 7 --save - --lang ${saved}`).stdout;
    expect(duel(`replay --lang ${told}`, { input }).stdout).toBe(duel(`--seed 7 --lang ${told}`).stdout);
  });

  test("tells the saved fight, from a file or a pipe", () => {
    const cwd = folderWith();
    const { stdout } = duel("--seed Moria --save fight.json", { cwd });
    expect(readdirSync(cwd)).toEqual(["fight.json"]);
    expect(duel("replay fight.json", { cwd })).toEqual({ status: 0, stdout, stderr: "" });
    const piped = duel("--seed Moria --save -").stdout;
    expect(piped).toBe(readFileSync(join(cwd, "fight.json"), "utf8"));
    expect(
      json("replay --encoding utf-16", { input: Buffer.from(`\ufeff${piped}`, "utf16le") }).events,
    ).toEqual(json("--seed Moria").events);
  });

  test("never takes the place of the roster", () => {
    const cwd = folderWith({ "fighters.csv": ROSTER });
    const { status, stderr } = duel("--roster fighters.csv Troll Rat --save ./fighters.csv", { cwd });
    expect([status, stderr]).toEqual([1, expect.stringContaining("./fighters.csv already exists")]);
    expect(readFileSync(join(cwd, "fighters.csv"), "utf8")).toBe(ROSTER);
  });

  test("that was tampered with is refused", () => {
    const cwd = folderWith({
      "fight.json": duel("--seed 7 --save -").stdout.replace('"roll":16', '"roll":17'),
    });
    expect(duel("replay fight.json", { cwd })).toEqual({
      status: 1,
      stdout: "",
      stderr:
        "turnkit: fight.json: The replay is damaged: Round 2: Its damage is 16, but the rolls give 17.\n",
    });
  });
});

describe("odds", () => {
  test("shows the chances and the length", () => {
    const { stdout } = duel("odds");
    expect(stdout).toMatch(/^Aragorn +120 +6\.\.18 +36\.76% .*\nOgraukh .* 63\.24% /m);
    expect(stdout).toMatch(/^ 21-22 +31\.22% +#{40}$/m);
    expect(stdout).toContain("Mean: 21.3 rounds");
  });

  test("gives unrounded JSON for a chosen starter", () => {
    expect(json("odds --starter fighter1")).toMatchObject({
      fighter1: { name: "Aragorn", hitPoints: 120 },
      fighter1Wins: expect.closeTo(0.452195318438778, 13),
    });
  });

  test("shows 100% and 0% only for what is certain", () => {
    const { stdout } = duel("odds A,100,1..6 B,300,1..20");
    expect(stdout).toMatch(/<0\.01%.*\n.*>99\.99%/);
    expect(stdout).not.toMatch(/ (0|100)(\.0+)?%/);
    expect(duel("odds --roster - Troll Rat", { input: ROSTER }).stdout).toMatch(/ 100% .*\n.* 0% +-\n/);
  });
});

describe("simulate", () => {
  test("repeats for a seed, around the exact chance", () => {
    const result = json("simulate --seed 1 --precision 0.5%");
    expect(result).toEqual(json("simulate --seed 1 --precision 0.005"));
    expect(Math.abs(result.fighter1Wins - 0.3676)).toBeLessThan(0.011);
  });

  test("claims no certainty from winning every duel", () => {
    expect(duel("simulate A,100,1..6 B,300,1..20 --duels 100").stdout).toMatch(
      /^A +0 +up to 3\.70%\nB +100 +96\.30% or more$/m,
    );
  });
});

describe("balance", () => {
  test("gives the nearest value and its neighbour", () => {
    expect(duel("balance").stdout).toBe(
      "Nearest to 50%: Aragorn wins 49.52% with 128 hit points.\nNext up: Aragorn wins 51.13% with 129 hit points.\n",
    );
  });

  test("adjusts the fighter who is named", () => {
    expect(json("balance --for ograukh --adjust damage --chance 20%").nearest).toMatchObject({
      value: -3,
      fighter: { name: "Ograukh", weapon: { damage: "1d21-3" } },
    });
  });

  test("says so when no value will do", () => {
    expect(duel("balance A,5,1..3 B,20,9 --adjust damage --chance 0.7").stdout).toBe(
      "No damage bonus gives A a chance of 70%.\nAt best, A wins 50.00% with a bonus of +19 (damage 20..22).\n",
    );
  });
});

test.each([
  ["A,5,1", 2, /two fighters/],
  ["odss", 2, /a command \(odds, .*"odss"/],
  ["--seed 1 odds", 2, /goes before the options/],
  ["--seed=", 2, /--seed needs a value/],
  ["--save - --json", 2, /choose one/],
  ["odds --roster -", 2, /Name two fighters of the roster: Zoë, Troll, Rat/],
  ["balance --chance 60", 2, /--chance takes/],
  ["balance --for Sauron", 2, /--for takes/],
  ["simulate --duels 5 --precision 1%", 2, /not both/],
  ["Bob Alice", 1, /No fighter is named "Bob"/],
  ["odds --roster - Troll Bob", 1, /"Bob". standard input has Zoë, Troll, Rat/],
  ["A,5,2x6 B,5,1", 1, /Fighter "A,5,2x6", damage: /],
  ["A,5,0 B,5,0", 1, /would last for ever/],
  ["odds A,1000000000,d6 B,5,1", 1, /at most 4,000,000/],
  ["odds A,5,999999d999999 B,5,1", 1, /more than [\d,]+ steps/],
  ["--save no/such/folder.json", 1, /Cannot write/],
  ["replay missing.json", 1, /Cannot read missing.json/],
])("duel %s exits %i", (line, status, message) => {
  const result = duel(line, { input: ROSTER, cwd: folderWith() });
  expect(result).toEqual({ status, stdout: "", stderr: expect.stringMatching(message) });
  expect(result.stderr.trimEnd().split("\n")).toHaveLength(status);
});
