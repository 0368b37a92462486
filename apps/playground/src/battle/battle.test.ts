import { expect, test, vi } from "vitest";
import { DESIGNED_GAME, failingAt, SMALL_GAME } from "../../test/small-game.js";
import { findBalance } from "./balance/find-balance.js";
import { BATTLE_EXAMPLES } from "./examples.js";
import { BATTLE_EXAMPLE } from "./input.js";
import { traceCurves } from "./levels/trace-curves.js";
import { estimateOdds } from "./odds/estimate-odds.js";
import { describeCheck, describeMove } from "./odds/words.js";
import { replay } from "./play/replay.js";
import { readGame, withContent } from "./read-game.js";
import { subjectOf } from "./subject.js";

vi.mock("./sample-sizes.js", () => import("../../test/small-samples.js"));

const ATTACK = { type: "attack", target: "Rat" };
const ZAP = { type: "ability", ability: "Zap", target: "Rat" };
const CELLAR = { content: SMALL_GAME, encounter: "Cellar", seed: "1", player: "person" };

const after = (choices, changes) => replay({ ...CELLAR, choices: JSON.stringify(choices), ...changes });
const healths = ({ combatants }) => combatants.map(({ health }) => health);
const labels = ({ menu }) => menu.flatMap(({ options }) => options.map(({ label }) => label));
const withBite = (formula) => SMALL_GAME.replace('"attackPower": "4"', `"attackPower": "${formula}"`);

test("the foes answer each choice, and the menu has only what is legal then", () => {
  expect(labels(after([]))).toEqual(["Attack Rat", "Zap on Rat", "Guard", "Flee"]);
  expect(after([]).menu[1]).toMatchObject({
    cost: "10 mana",
    options: [{ forecast: "12 damage, 100% to hit" }],
  });
  const scene = after([ZAP]);
  expect([healths(scene), scene.round, scene.actor]).toEqual([[26, 13], 2, "Hero"]);
  expect(labels(scene)).toEqual(["Attack Rat", "Guard", "Flee"]);
});

test("tactics take over after the choices", () => {
  const scene = after([ZAP], { player: "tactics" });
  expect([healths(scene), scene.outcome.winner, scene.menu]).toEqual([[22, 0], "heroes", []]);
  expect(scene.played).toEqual([ZAP]);
});

test.each([
  [[ZAP, ZAP, ATTACK], 1, /^Choice 2 of 3 no longer fits.*mana/],
  [[ATTACK, ATTACK, ATTACK, ATTACK], 3, /^Choice 4 of 4 no longer fits.*over/],
  [[{ type: "dance" }], 0, /^Choice 1 of 1 no longer fits/],
])(
  "a replay stops before a choice that does not fit, even if tactics were to follow: %#",
  (choices, fit, why) => {
    const { played, misfit, isLeftToTactics } = after(choices, { player: "tactics" });
    expect([played, isLeftToTactics]).toEqual([choices.slice(0, fit), false]);
    expect(misfit).toMatch(why);
  },
);

test.each(["", "{}", "[null]", '["guard"]'])("the choices %j are refused as damaged", (choices) => {
  expect(() => replay({ ...CELLAR, choices })).toThrow("The choices in this link are damaged");
});

test("a formula that fails in play leaves the log so far", () => {
  const { log, failure, menu } = after([ATTACK, ATTACK], {
    content: failingAt(26),
  });
  expect(log.map(({ text }) => text)).toContain("Hero takes 4 damage (HP 26)");
  expect([failure.message, menu]).toEqual([expect.stringMatching(/^Line 3: .*zero/i), []]);
});

test("a long log keeps its end", () => {
  const content = SMALL_GAME.replace(/"maxHealth": \d+/g, '"maxHealth": 9000');
  const { log, unshownLines, outcome } = after([], { content, player: "tactics" });
  // Five lines in each of 200 rounds, and the end.
  expect([log.length, unshownLines, log.at(-1).type, outcome.reason]).toEqual([
    1000,
    1,
    "ended",
    "round-limit",
  ]);
});

test.each([
  [SMALL_GAME.replace('"maxHealth": 25', '"maxHealth": "lots"'), 7, "Line 7, classes[1].stats.maxHealth:"],
  [withBite("1d0"), 6, "Line 6, classes[1].attackPower:"],
  [SMALL_GAME.slice(0, -1), 14, "Line 14"],
  ['{ "version": 2 }', undefined, 'The content has no "encounters"'],
  [SMALL_GAME.padEnd(100_001), undefined, "up to 100,000 characters"],
])("faulty content is no game, and its fault has its line: %#", (text, line, message) => {
  expect(readGame(text)).toMatchObject({ problems: [{ line, message: expect.stringContaining(message) }] });
});

test("the last good content is kept only while it is needed", () => {
  const { game } = readGame(SMALL_GAME);
  expect(withContent("{", game, BATTLE_EXAMPLE)).toEqual({ content: "{", lastGood: SMALL_GAME });
  expect(withContent(withBite("5"), game, BATTLE_EXAMPLE)).toMatchObject({
    content: withBite("5"),
    lastGood: "",
  });
});

test("the example names things of its game, and another game gives its own first ones", () => {
  const subjectIn = (text) => subjectOf(readGame(text).game, BATTLE_EXAMPLE);
  expect(subjectIn(BATTLE_EXAMPLE.content)).toMatchObject({
    encounter: "Road",
    of: "Goblin",
    numbers: expect.arrayContaining(["luck", "level"]),
  });
  expect(subjectIn(SMALL_GAME)).toMatchObject({ encounter: "Cellar", of: "Rat", adjust: "maxHealth" });
});

test("every encounter gets rough odds before any gets better ones", () => {
  const battles = [];
  const odds = estimateOdds({ content: SMALL_GAME }, (soFar) =>
    battles.push(soFar.map((each) => each.odds?.battles ?? 0).join()),
  );
  expect(battles).toEqual(["5,0", "5,5", "10,5", "10,10", "40,10", "40,40"]);
  expect(odds.map((each) => each.odds.heroesWin)).toEqual([1, 0]);
});

test("an encounter whose formula fails spoils no other", () => {
  // Only in the nest is the hero bitten at 18 health.
  const [cellar, nest] = estimateOdds({ content: failingAt(18) }, () => {});
  expect([cellar.odds.heroesWin, nest.odds, nest.failure.problem]).toEqual([
    1,
    undefined,
    expect.stringMatching(/zero/i),
  ]);
});

test("balancing reports each value as it is tried", () => {
  const reports = [];
  const question = { ...CELLAR, of: "Rat", adjust: "maxHealth", chance: 0.9 };
  const verdict = findBalance(question, ({ tried }) => reports.push(tried.map(({ value }) => value)));
  expect(verdict).toMatchObject({ reachable: true, current: 25, nearest: { value: 80, heroesWin: 1 } });
  expect([reports[0], reports.at(-1)]).toEqual([[25], verdict.tried.map(({ value }) => value)]);
});

const DIVIDES = "4 / (health - 15)";

test.each([
  [
    "its owner's, and not the same words in another",
    withBite(DIVIDES).replace('"10"', `"10 + 0 * ${DIVIDES}"`),
    [6],
  ],
  [
    "its owner's, and not the same formula in another",
    withBite(DIVIDES).replace('"12"', `"${DIVIDES}"`),
    [6],
  ],
  ["its own with a byte order mark and CRLF", `\uFEFF${withBite(DIVIDES).replaceAll("\n", "\r\n")}`, [6]],
  [
    "each at which its owner has it",
    withBite(DIVIDES).replace('"stats": { "maxHealth": 25', `"healPerTurn": "${DIVIDES}", $&`),
    [6, 7],
  ],
])("the line of a fault met in play is %s", (_, content, lines) => {
  const { failure } = after([ATTACK], { content });
  expect(failure.places.map(({ line }) => line)).toEqual(lines);
  expect(failure.places[0].path).toBe("classes[1].attackPower");
  expect(failure.message).toMatch(`Line ${lines.join(" or ")}: The formula`);
});

test("a fault met while the characters are made has its line too", () => {
  const content = SMALL_GAME.replace(
    '"attackPower": "4",',
    '$& "growth": { "agility": "1 / (level - 2)" },',
  ).replace('["Rat"]', '[{ "class": "Rat", "level": 2 }]');
  expect(() => after([], { content })).toThrow(/^Line 6: The formula/);
});

test("what the page is about follows a new name, and not an encounter that is added or removed", () => {
  const aside = (encounter) => JSON.stringify([{ encounter, seed: "2", choices: "[]", player: "person" }]);
  const input = { ...BATTLE_EXAMPLE, encounter: "Nest", journey: "Rounds", of: "Rat", aside: aside("Nest") };
  const edited = (text) => withContent(text, readGame(DESIGNED_GAME).game, input);
  expect(edited(DESIGNED_GAME.replace(/(Nest|Rounds|Rat)"/g, '$1 2"'))).toMatchObject({
    encounter: "Nest 2",
    journey: "Rounds 2",
    of: "Rat 2",
    aside: aside("Nest 2"),
  });
  const first = '{ "name": "Attic", "heroes": ["Hero"], "foes": ["Rat"] }, { "name": "Cellar"';
  expect(edited(DESIGNED_GAME.replace('{ "name": "Cellar"', first)).encounter).toBe("Nest");
});

test("journeys get odds, and each expected range its verdict", () => {
  const [cellar, nest, rounds] = estimateOdds({ content: DESIGNED_GAME }, () => {});
  expect([...cellar.checks, ...nest.checks].map(describeCheck)).toEqual([
    "Expects 90% to 100%: met",
    "Expects 1 to 2 rounds: too high",
    "Expects 40% to 60%: too low",
  ]);
  expect(rounds).toMatchObject({ kind: "journey", odds: { heroesWin: 1, expectedRounds: 6 } });
});

test.each([
  [SMALL_GAME.replace("25", "81"), "Last edit: −100.0 points from 100%"],
  // One more bite, of 4 in 30.
  [SMALL_GAME.replace("25", "35"), "Last edit: the same chance; health left −13.3 points"],
  [`${SMALL_GAME} `, "Last edit: no change"],
  [SMALL_GAME.replace("Cellar", "Attic"), undefined],
])("the last edit's effect on the cellar is told: %#", (content, words) => {
  const [{ moved }] = estimateOdds({ content, before: SMALL_GAME }, () => {});
  expect(moved && describeMove(moved)).toBe(words);
});

test("a curve has the chance at each level that the heroes can reach", () => {
  const curves = traceCurves({ content: DESIGNED_GAME, first: 0 }, () => {});
  expect(curves.map(({ name, odds }) => [name, ...odds.map(({ heroesWin }) => heroesWin)])).toEqual([
    ["Cellar", 1, 1],
    ["Nest", 0, 1],
    ["Rounds", 1, 1],
  ]);
});

function recipe(name, choices = [], player = "person") {
  const [, input] = BATTLE_EXAMPLES.find(([title]) => title === name);
  const { encounter } = subjectOf(readGame(input.content).game, input);
  return replay({ ...input, encounter, choices: JSON.stringify(choices), player });
}
const attacks = (target, count) => Array(count).fill({ type: "attack", target });

test.each(BATTLE_EXAMPLES.map(([title]) => title))("the example %j can be played to its end", (name) => {
  expect(recipe(name, [], "tactics")).toMatchObject({
    failure: undefined,
    outcome: { reason: "side-defeated" },
  });
});

test("a summon is foretold, joins its side, and can be struck and balanced", () => {
  expect(recipe("phases", attacks("Dragon", 9)).menu[0].options[0].forecast).toContain("summons Whelp");
  const scene = recipe("phases", attacks("Dragon", 10));
  expect(scene.combatants.slice(-2)).toMatchObject([
    { name: "Dragon", states: ["Fury"] },
    { name: "Whelp", side: "foes" },
  ]);
  expect(labels(scene)).toContain("Attack Whelp");
  const [, input] = BATTLE_EXAMPLES.find(([title]) => title === "phases");
  const { game } = readGame(input.content.replace('"summon": "Whelp"', '"summon": "whelp"'));
  expect(subjectOf(game, input).groups).toEqual(["Dragon", "Ann", "Bo", "Cy", "Whelp", "foes", "heroes"]);
});

test("a late arrival stands with its side once it has come", () => {
  const content = DESIGNED_GAME.replace(
    '"foes": ["Rat"]',
    '$&, "arrivals": [{ "class": "Rat", "name": "Late", "round": 2 }]',
  );
  const names = (choices) => after(choices, { content }).combatants.map(({ name }) => name);
  expect([names([]), names([ATTACK])]).toEqual([
    ["Hero", "Rat"],
    ["Hero", "Rat", "Late"],
  ]);
});

test("a planned round lists the plans until it is played", () => {
  expect([1, 2].map((count) => recipe("planned", attacks("Ogre", count)))).toMatchObject([
    { round: 1, actor: "Bo", plans: ["Ann: Attack Ogre"] },
    { round: 2, actor: "Ann", plans: [] },
  ]);
});

test("a resource shows on whoever spends it, and in the cost", () => {
  expect(recipe("rage").combatants.map(({ reserves }) => reserves)).toEqual([["0 rage"], []]);
  const { combatants, menu } = recipe("rage", attacks("Troll", 3));
  expect([combatants[0].reserves, menu[1].cost]).toEqual([["3 rage"], "3 rage"]);
});
