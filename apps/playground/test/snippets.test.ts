import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { format } from "node:util";
import { formatChance } from "@arena/core";
import { renderBoard } from "@jungle/cli-symbols";
import { afterAll, expect, test, vi } from "vitest";
import { calculate, readVariables } from "../src/calculator/calculate.js";
import { EXAMPLES } from "../src/calculator/input.js";
import { calculatorSnippet } from "../src/calculator/snippet.js";
import { CHARACTERS_EXAMPLE } from "../src/characters/input.js";
import { perform } from "../src/characters/perform.js";
import { charactersSnippet } from "../src/characters/snippet.js";
import { findBalance } from "../src/duel/balance/find-balance.js";
import { playFight } from "../src/duel/fight/play-fight.js";
import { DUEL_EXAMPLE } from "../src/duel/input.js";
import { computeOdds } from "../src/duel/odds/compute-odds.js";
import { readFighter } from "../src/duel/read-fighter.js";
import { duelSnippet } from "../src/duel/snippet.js";
import { matchOf } from "../src/jungle/match.js";
import { jungleSnippet } from "../src/jungle/snippet.js";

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
  [{}, 0.5],
  [
    { name1: AWKWARD, weapon2: "", seed: AWKWARD, starter: "fighter2", side: "fighter2", chance: "1/4" },
    0.25,
  ],
])("the duel's snippet prints what the page shows: %#", async (changes, chance) => {
  const input = { ...DUEL_EXAMPLE, ...changes };
  const { starter, side, adjust, seed } = input;
  const duel = { fighter1: readFighter(input, 1).fighter, fighter2: readFighter(input, 2).fighter, starter };
  expect(await run(duelSnippet(duel, input))).toEqual([
    formatChance(computeOdds(duel).sides[0].chance),
    findBalance({ ...duel, side, adjust, chance }).value,
    ...playFight({ ...duel, seed }).map(({ text }) => text),
  ]);
});

const example = (title) => Object.fromEntries(EXAMPLES)[title];

test.each([
  [example("Damage"), "23/15"],
  [example("Tenths"), "0.3"],
  [{ ...example("Tenths"), numbers: "float" }, "0.30000000000000004"],
  [example("Big numbers"), String(2n ** 127n - 1n)],
  [example("Definition"), "5"],
  [{ ...example("Damage"), text: "__proto__\r\n é +", variables: "__proto__ = 1; é = 2" }, "3"],
])("the calculator's snippet prints each step, then the value: %#", async (input, value) => {
  const variables = readVariables(input.variables);
  const steps = calculate(input, variables).steps.map(({ token, stack }) => `${token} → ${stack.join(" ")}`);
  expect(await run(calculatorSnippet(input, variables))).toEqual([...steps, value]);
});

test.each([CHARACTERS_EXAMPLE, { script: `hero mage|${AWKWARD}\r\nlevel ${AWKWARD}`, content: " " }])(
  "the characters' snippet prints the transcript, then the sheets: %#",
  async (input) => {
    const { transcript, sheets, problems } = perform(input);
    expect(problems).toEqual([]);
    expect(await run(charactersSnippet(input))).toEqual([
      ...transcript.flatMap(({ output }) => output),
      ...sheets.map(({ name, title }) => expect.stringContaining(`${name} the ${title}`)),
    ]);
  },
);
