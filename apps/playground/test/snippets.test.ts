import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { format } from "node:util";
import { formatChance } from "@arena/core";
import { renderBoard } from "@jungle/cli-symbols";
import { afterAll, expect, test, vi } from "vitest";
import { attempt } from "../src/attempt.js";
import { findBalance as balanceBattle } from "../src/battle/balance/find-balance.js";
import { traceCurves } from "../src/battle/levels/trace-curves.js";
import { estimateOdds } from "../src/battle/odds/estimate-odds.js";
import { replay } from "../src/battle/play/replay.js";
import { battleSnippet } from "../src/battle/snippet.js";
import { calculate } from "../src/calculator/calculate.js";
import { EXAMPLES } from "../src/calculator/input.js";
import { readVariables } from "../src/calculator/read-variables.js";
import { calculatorSnippet } from "../src/calculator/snippet.js";
import { CHARACTERS_EXAMPLE } from "../src/characters/input.js";
import { perform } from "../src/characters/perform.js";
import { charactersSnippet } from "../src/characters/snippet.js";
import { compare } from "../src/dice/chances/compare.js";
import { rollAll } from "../src/dice/rolling/roll-all.js";
import { diceSnippet } from "../src/dice/snippet.js";
import { findBalance } from "../src/duel/balance/find-balance.js";
import { readWantedChance } from "../src/duel/balance/wanted-chance.js";
import { playFight } from "../src/duel/fight/play-fight.js";
import { D20_EXAMPLE, DUEL_EXAMPLE } from "../src/duel/input.js";
import { computeOdds } from "../src/duel/odds/compute-odds.js";
import { readFighter } from "../src/duel/read-fighter.js";
import { duelSnippet } from "../src/duel/snippet.js";
import { matchOf } from "../src/jungle/match.js";
import { jungleSnippet } from "../src/jungle/snippet.js";
import { DESIGNED_GAME, failingAt, SMALL_GAME } from "./small-game.js";

vi.mock("../src/battle/sample-sizes.js", () => import("./small-samples.js"));

/** All that could end a literal early, or change what it holds. */
const AWKWARD = `"a' \`b\` \\n \${c} $& </script>`;

const folder = mkdtempSync(join(tmpdir(), "turnkit-snippets-"));
let count = 0;
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs a snippet as a module, against the packages' source, and gives what each `console.log` printed. */
async function run(code) {
  const file = join(folder, `snippet-${count++}.ts`);
  writeFileSync(file, code);
  const printed = [];
  const log = vi.spyOn(console, "log").mockImplementation((...values) => printed.push(format(...values)));
  await import(file).finally(() => log.mockRestore());
  return printed;
}

const matchFor = (text) => matchOf({ record: `[JungleRecord "1"] ${text}`, engine: "none", level: "2" });

test.each(["*", '[Rules "leiden"] [FEN "6t/7/7/7/7/7/r6/E6/7 w"] a2a3 g9g8 *'])(
  "Jungle's snippet draws the board and finds a legal move: %s",
  async (text) => {
    const match = matchFor(text);
    const [board, move] = await run(jungleSnippet(match, match.record.game, 0));
    expect(board).toBe(renderBoard(match.record.game.board));
    expect(match.record.game.check(move).legal).toBe(true);
  },
);

test.each([
  ['[FEN "6t/3W3/7/7/7/7/7/7/E6 w"] d8d9 1-0', "Player 1 wins by entering the den."],
  ["g3g4 0-1", "Player 2 wins: player 1 resigned."],
  ["g3g4 1/2-1/2", "Draw by agreement."],
  ['[Termination "time forfeit"] g3g4 1-0', "Player 1 wins: player 2 ran out of time."],
])("Jungle's snippet tells how a game ended: %s", async (text, outcome) => {
  const match = matchFor(text);
  expect((await run(jungleSnippet(match, match.record.game, 0))).at(-1)).toBe(outcome);
});

test.each(["*", "g3g4 *", "g3g4 g7g6 g4g5 *"])(
  "Jungle's snippet goes to the position on the board: %s",
  async (text) => {
    const position = matchFor(text).record.game;
    const [board, move] = await run(jungleSnippet(matchFor("g3g4 a7a6 1-0"), position, 0));
    expect([board, position.check(move).legal]).toEqual([renderBoard(position.board), true]);
  },
);

test("Jungle's snippet reviews as many moves as the page has", async () => {
  const match = matchFor('[FEN "6r/7/7/7/7/E6/T6/2Lc3/7 w"] c2b2 d2d1 0-1');
  const printed = await run(jungleSnippet(match, match.record.game, 1));
  expect(printed.slice(2)).toEqual([expect.stringMatching(/^c2b2 -\d+ blunder c2d2$/)]);
});

test.each([
  ["the example", {}],
  ["awkward names", { name1: AWKWARD, weapon2: "", seed: AWKWARD, starter: "fighter2", side: "fighter2" }],
  ["a damage bonus", { adjust: "damageBonus", chance: "1/4" }],
  ["the d20 attack", D20_EXAMPLE],
  ["a refused balance", { adjust: "hit" }],
  ["a refused chance", { chance: "100" }],
  ["a stalemate", { miss1: "100", miss2: "100" }],
])("the duel's snippet prints what the page shows, for %s", async (_, changes) => {
  const input = { ...DUEL_EXAMPLE, ...changes };
  const { starter, side, adjust, seed } = input;
  const duel = { fighter1: readFighter(input, 1).fighter, fighter2: readFighter(input, 2).fighter, starter };
  const { value: chance } = attempt(() => readWantedChance(input.chance));
  const panels = [
    () =>
      computeOdds(duel)
        .sides.map((each) => formatChance(each.chance))
        .join(" "),
    () => {
      if (chance === undefined) return [];
      const { value, text } = findBalance({ ...duel, side, adjust, chance });
      return `${value} ${/wins (\S+) of fights/.exec(text)[1]}`;
    },
    () => playFight({ ...duel, seed }).map(({ text }) => text),
  ];
  const shown = panels.map(attempt).flatMap(({ value, problem }) => value ?? problem);
  expect(await run(duelSnippet(duel, input))).toEqual(shown);
});

const example = (title) => Object.fromEntries(EXAMPLES)[title];

test.each([
  [example("Damage"), "23/15"],
  [example("Tenths"), "0.3"],
  [{ ...example("Tenths"), numbers: "float" }, "0.30000000000000004"],
  [example("Big numbers"), String(2n ** 127n - 1n)],
  [example("Definition"), "5"],
  [example("Condition"), "50/3"],
  [example("Angle"), "36.87"],
  [example("Mistake"), '"/" at offset 3: Division by zero.'],
  [{ ...example("Big numbers"), text: "2 10000 ^" }, expect.stringContaining("2,000 digits")],
  [{ ...example("Damage"), text: "depth", variables: "depth = 4" }, expect.stringContaining("write $depth")],
  [{ ...example("Damage"), text: "__proto__\r\n é +", variables: "__proto__ = 1; é = 2" }, "3"],
])("the calculator's snippet prints each step, then the value or the refusal: %#", async (input, value) => {
  const variables = readVariables(input.variables);
  const calculation = calculate(input, variables);
  const steps = calculation.steps.map(({ token, stack }) => `${token} → ${stack.join(" ")}`);
  expect(await run(calculatorSnippet(input, variables, calculation))).toEqual([...steps, value]);
});

test.each([CHARACTERS_EXAMPLE, { script: `hero mage|${AWKWARD}\r\nlevel ${AWKWARD}`, content: " " }])(
  "the characters' snippet prints the transcript, then the sheets: %#",
  async (input) => {
    const { transcript, sheets, problems } = perform(input);
    expect(problems).toEqual([]);
    expect(await run(charactersSnippet(input, { sheets, problems }))).toEqual([
      ...transcript.flatMap(({ output }) => output),
      ...sheets.map(({ name, title }) => expect.stringContaining(`${name} the ${title}`)),
    ]);
  },
);

test.each([
  ["script", "hero mage|Ann\nflee", "", ["Line 2: Unknown command", "Ann the Mage"]],
  ["content", "hero mage|Ann", "{}", ["version"]],
  [
    "curve",
    "hero mage|Ann|2\nhero mage|Bob",
    '{"version": 1, "experienceCurve": "2 - level"}',
    ["must be above 0", "Bob the Mage"],
  ],
])("the characters' snippet tells of a faulty %s, and goes on", async (_, script, content, printed) => {
  const input = { script, content };
  expect(await run(charactersSnippet(input, perform(input)))).toEqual(
    printed.map((part) => expect.stringContaining(part)),
  );
});

test.each([
  ["exactly", 14, ["4d6kh3", "", `3d6! # ${AWKWARD}`]],
  ["atLeast", -1, ["4dF"]],
  ["atMost", undefined, ["2d6", "2d"]],
  ["atMost", 3, ["1000d1000kh500", "1d4"]],
])("the dice's snippet prints each roll and its figures, or its fault: %#", async (view, target, texts) => {
  const results = rollAll({ texts, seed: AWKWARD });
  const { rolls, refusals } = compare({ texts, target });
  const shown = results.flatMap(({ fallen, fault }, at) => [
    ...(fallen ? [expect.stringMatching(` = ${fallen.total}$`)] : []),
    ...(fault ? [fault.message] : []),
    ...refusals.filter(({ index }) => index === at).map(({ message }) => message),
    ...rolls
      .filter(({ index }) => index === at)
      .map(({ mean, deviation, atTarget }) =>
        [mean.toFixed(2), deviation.toFixed(2), ...(atTarget ? [formatChance(atTarget[view])] : [])].join(
          " ",
        ),
      ),
  ]);
  expect(await run(diceSnippet({ seed: AWKWARD, view, target, results, refusals }))).toEqual(shown);
});

test.each([
  ["person", SMALL_GAME, 0.9],
  ["tactics", SMALL_GAME.replace('"4"', '"2d4"'), undefined],
  ["tactics", failingAt(26), 0.9],
  ["person", DESIGNED_GAME, 0.9],
])("the battle's snippet prints the log, the odds and the balance: %#", async (player, content, chance) => {
  const choices = '[{ "type": "ability", "ability": "Zap", "target": "Rat" }]';
  const play = { content, encounter: "Cellar", seed: AWKWARD, choices, player };
  const journey = content === DESIGNED_GAME ? "Rounds" : "";
  const question = chance && {
    content,
    encounter: "Cellar",
    journey,
    of: "Rat",
    adjust: "maxHealth",
    chance,
  };
  const scene = replay(play);
  const odds = estimateOdds({ content }, () => {});
  const curves = content === DESIGNED_GAME ? traceCurves({ content, first: 0 }, () => {}) : [];
  const balance = question && attempt(() => balanceBattle(question, () => {}));
  const isBalanceRefused = balance?.problem !== undefined;
  expect(
    await run(battleSnippet({ play, playing: { value: scene }, odds, curves, question, isBalanceRefused })),
  ).toEqual([
    ...scene.log.map(({ text }) => text),
    ...(scene.failure ? [scene.failure.problem] : []),
    ...odds.map((each) => each.failure?.problem ?? `${each.name} ${each.odds.heroesWin}`),
    ...odds.flatMap(({ checks }) => (checks ? `${checks.every(({ isWithin }) => isWithin)}` : [])),
    ...curves.flatMap((curve) =>
      curve.failure ? [] : curve.odds.map(({ heroesWin }) => heroesWin).join(" "),
    ),
    ...(balance
      ? [
          balance.problem?.replace(/^Line 3: /, "") ??
            `${balance.value.reachable} ${balance.value.nearest.value}`,
        ]
      : []),
  ]);
});
