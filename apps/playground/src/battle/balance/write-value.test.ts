import { gameOdds, loadGame } from "@rpg/battle";
import { expect, test, vi } from "vitest";
import { DESIGNED_GAME, SMALL_GAME } from "../../../test/small-game.js";
import { BATTLE_EXAMPLES } from "../examples.js";
import { readGame } from "../read-game.js";
import { findBalance } from "./find-balance.js";
import { writeValue } from "./write-value.js";

vi.mock("../sample-sizes.js", () => import("../../../test/small-samples.js"));

const RAT = { encounter: "Cellar", journey: "", of: "Rat", adjust: "maxHealth" };
const write = (text, changes) => writeValue(readGame(text).game, { ...RAT, ...changes }, 7);
const ONE_RAT = '"foes": ["Rat"]';

test.each([
  [SMALL_GAME, {}, '"maxHealth": 25', '"maxHealth": 7'],
  [`\uFEFF${SMALL_GAME.replaceAll("\n", "\r\n")}`, {}, '"maxHealth": 25', '"maxHealth": 7'],
  [SMALL_GAME, { of: "heroes", adjust: "strength" }, '9, "defense": 0', '$&, "strength": 7'],
  [
    SMALL_GAME.replace(/,\s+"stats": \{ "maxHealth": 25.*?\}/, ""),
    {},
    '"4"',
    '$&, "stats": { "maxHealth": 7 }',
  ],
  [SMALL_GAME, { adjust: "level" }, ONE_RAT, '"foes": [{ "class": "Rat", "level": 7 }]'],
  [
    SMALL_GAME.replace(ONE_RAT, '"foes": [{ "class": "rat", "level": 2 }]'),
    { adjust: "level" },
    '"level": 2',
    '"level": 7',
  ],
  [
    DESIGNED_GAME,
    { journey: "Rounds", of: "Hero", adjust: "level" },
    '["Hero"]',
    '[{ "class": "Hero", "level": 7 }]',
  ],
])("only the number changes: %#", (text, changes, from, to) => {
  expect(write(text, changes)).toBe(text.replace(from, to));
});

test.each([
  [SMALL_GAME.replace("25", '"20 + 5 * level"'), {}, "the formula or the table of Rat"],
  [SMALL_GAME.replace(ONE_RAT, '"foes": ["Mage"]'), { of: "Mage" }, "does not define Mage"],
  [SMALL_GAME.replace(ONE_RAT, '"foes": ["Hero"]'), { of: "foes" }, "of the class Hero too"],
])("what would change other battles than those played is refused: %#", (text, changes, reason) => {
  expect(() => write(text, changes)).toThrow(reason);
});

const example = (name) => BATTLE_EXAMPLES.find(([title]) => title === name)[1].content;
const WITH_DICE = DESIGNED_GAME.replace('"4"', '"2d6 + level"').replace('"maxLevel": 2,', "");

test.each([
  [WITH_DICE, { of: "foes" }],
  [WITH_DICE, { journey: "Rounds", adjust: "level" }],
  [WITH_DICE.replace(ONE_RAT, '$&, "arrivals": [{ "class": "Rat", "round": 3 }]'), { adjust: "level" }],
  [
    example("phases").replace('"attackPower": 5', '"attackPower": "strength + 1d6"'),
    { encounter: "Phases", of: "Whelp", adjust: "strength" },
  ],
])("the written content has the very chance that balancing found: %#", (content, changes) => {
  const target = { ...RAT, ...changes };
  const { nearest } = findBalance({ content, ...target, chance: 0.5 }, () => {});
  const written = loadGame(writeValue(readGame(content).game, target, nearest.value));
  const { journey, encounter } = target;
  const { encounters, journeys } = gameOdds(written, {
    ...(journey ? { journey } : { encounter }),
    battles: nearest.battles,
    seed: 1,
  });
  expect([...encounters, ...journeys][0].heroesWin).toBe(nearest.heroesWin);
});
