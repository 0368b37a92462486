import { expect, test } from "vitest";
import { attack, battleOf, GUARD, plain, use } from "../test/games.js";
import { describePreview, parseChoice, playOut, previewChoice } from "./index.js";

const file = {
  rules: { hit: "targetDefense > 0 ? 0.5 : 0.85" },
  classes: [
    plain("Monk", { attackPower: "1d6 + 4", abilities: ["Mend", "Quake"] }),
    plain("Cave Rat"),
    plain("Crab", { stats: { defense: 4 } }),
  ],
  abilities: [
    { name: "Mend", manaCost: 0, target: "ally", heal: 40, restoreMana: "1d4" },
    { name: "Quake", manaCost: 0, target: "allEnemies", power: 12 },
  ],
};
const start = () => battleOf(file, ["Monk"], ["Cave Rat", "Cave Rat", "Crab"]);

test.each([
  [" 2 ", attack("Cave Rat 2")],
  ["ATT r 2", attack("Cave Rat 2")],
  ["mend on monk", use("Mend", "Monk")],
  ["g", GUARD],
])("%j is read as %j", (text, choice) => expect(parseChoice(start(), text)).toEqual(choice));

test.each([
  ["att rat", '"att rat" could be: Attack Cave Rat 1, Attack Cave Rat 2.'],
  ["rat 1", "is no choice now"],
  ["8", "from 1 to 7"],
  ["0", "from 1 to 7"],
  [" ", "is no choice now"],
])("%j is refused", (text, says) => {
  expect(() => parseChoice(start(), text)).toThrow(
    expect.objectContaining({ code: "bad-choice", message: expect.stringContaining(says) }),
  );
});

test("nothing is read once the battle is over", () => {
  const battle = start();
  playOut(battle);
  expect(() => parseChoice(battle, "1")).toThrow(expect.objectContaining({ code: "battle-over" }));
});

test.each([
  [attack("Cave Rat 1"), "5-10 damage, 85% to hit"],
  [use("Quake"), "10-12 damage, 50-85% to hit"],
  [use("Mend", "Monk"), "heals 40, gives 1-4 mana"],
  [GUARD, ""],
])("the preview of %j reads %j", (choice, text) => {
  expect(describePreview(previewChoice(start(), choice))).toBe(text);
});
