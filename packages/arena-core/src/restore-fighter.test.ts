import { expect, test } from "vitest";
import { Fighter, parseFighter, parseRoster, Referee, restoreFighter, Weapon } from "./index.js";

const options = { missChance: 0.2, criticalChance: 0.3, criticalMultiplier: 1.5 };
const throughJson = (value) => JSON.parse(JSON.stringify(value));

test.each([
  new Weapon("axe", 2, 9, options),
  Weapon.fromDice("axe", "4d6kh3-1", options),
  Weapon.fromTable(
    "axe",
    [
      [1, 0.5],
      [10, 3],
    ],
    options,
  ).withBonus(2),
])("a wounded fighter with $damage comes back, and fights the same fight", (weapon) => {
  const fighter = new Fighter("Ada", 80, weapon, { armour: 1, feminine: true });
  fighter.wound(7);
  const fight = (one) => new Referee(one, new Fighter("Bo", 60, weapon), { seed: 3 }).fight();
  for (const state of [throughJson(fighter), structuredClone(fighter.toJSON())]) {
    expect(fight(restoreFighter(state))).toEqual(fight(fighter.clone()));
  }
});

test("an unarmed fighter stays so, and a misspelt key is refused", () => {
  const state = throughJson(new Fighter("Ada", 5));
  expect(restoreFighter(state).toJSON()).toEqual({ name: "Ada", hitPoints: 5, armour: 0, feminine: false });
  expect(() => restoreFighter({ ...state, armor: 2 })).toThrow('not "armor"');
});

test.each([
  ["2d6max10", "min(10, 2d6)", "2d6max(10)", 12],
  ["3d6>=10", "{3d6}>=10", "3d6>=(10)", 0],
])("the slip %s is refused where it is typed, and kept where it was stored", (damage, advice, kept, most) => {
  const typed = [
    () => Weapon.fromDice("", damage),
    () => Weapon.fromText("", damage),
    () => parseFighter(`Ada, 5, ${damage}`),
    () => parseRoster(["name hp damage".split(" "), ["Ada", "5", damage]]),
  ];
  for (const read of typed) expect(read).toThrow(advice);
  const { weapon } = restoreFighter({ name: "Ada", hitPoints: 5, weapon: { name: "", damage } });
  expect([weapon.damage, weapon.maxDamage, weapon.withBonus(1).maxDamage]).toEqual([kept, most, most + 1]);
});
