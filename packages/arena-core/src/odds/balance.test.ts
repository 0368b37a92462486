import fc from "fast-check";
import { expect, test } from "vitest";
import { anyDuel, briefDuel, fighter, refusal } from "../../test/fighters.js";
import { balance, duelOdds, Fighter, Weapon } from "../index.js";

const outline = ({ reachable, nearest, below, above }) => ({
  reachable,
  nearest: nearest.value,
  below: below && [below.value, below.chance],
  above: above && [above.value, above.chance],
});

test("makes the brief's duel fair, and changes neither fighter", () => {
  const [aragorn, orc] = briefDuel();
  const { reachable, nearest, below, above } = balance(aragorn, orc);
  expect([reachable, below.value, above.value, nearest]).toEqual([true, 128, 129, below]);
  expect(nearest.chance).toBe(duelOdds(nearest.fighter, orc).fighter1Wins);
  expect([aragorn.hitPoints, orc.hitPoints, nearest.fighter.hitPoints]).toEqual([120, 140, 128]);
});

test("weakens fighter 2 with a negative bonus", () => {
  const { nearest } = balance(...briefDuel(), { side: "fighter2", adjust: "damageBonus", chance: 0.2 });
  expect([nearest.value, nearest.fighter.name, nearest.fighter.weapon.damage]).toEqual([
    -3,
    "Ograukh",
    "1d21-3",
  ]);
});

test("no value that a plain search finds comes nearer", () => {
  const anyQuestion = fc.record({
    adjust: fc.constantFrom("hitPoints", "damageBonus"),
    chance: fc.constantFrom(0.01, 0.3, 0.5, 0.75, 0.99),
    starter: fc.constantFrom("coin", "fighter1", "fighter2"),
  });
  const canLose = ([one, other]) => other.weapon.maxDamage > one.armour;
  fc.assert(
    fc.property(anyDuel.filter(canLose), anyQuestion, ([one, other], question) => {
      const { hitPoints, weapon, armour } = one;
      const gap = (changed) =>
        Math.abs(duelOdds(changed, other, { starter: question.starter }).fighter1Wins - question.chance);
      const gaps = Array.from({ length: 90 }, (_, step) =>
        question.adjust === "hitPoints"
          ? gap(new Fighter("A", step + 1, weapon, { armour }))
          : gap(new Fighter("A", hitPoints, weapon.withBonus(step - 20), { armour })),
      );
      expect(gap(balance(one, other, question).nearest.fighter)).toBeLessThanOrEqual(
        Math.min(...gaps) + 1e-11,
      );
    }),
    { numRuns: 25 },
  );
});

test("of the values that give one chance, takes the smallest change", () => {
  // From 21 to 30 hit points the toss decides; below it is lost, and above it is won.
  const from = (hitPoints, chance) =>
    outline(balance(fighter(hitPoints, "10"), fighter(30, "10"), { chance }));
  expect(from(100, 0.5)).toEqual({ reachable: true, nearest: 30, below: [20, 0], above: [30, 0.5] });
  expect(from(5, 0.6)).toEqual({ reachable: true, nearest: 21, below: [21, 0.5], above: [31, 1] });
  expect(from(25, 0.75)).toEqual({ reachable: true, nearest: 25, below: [25, 0.5], above: [31, 1] });
});

test.each([
  [
    "the other kills at once",
    [fighter(5, "1..3"), fighter(20, "9")],
    { adjust: "damageBonus", chance: 0.7 },
    { nearest: 19, below: [19, 0.5] },
  ],
  ["the fighter is harmless", [fighter(5, "0"), fighter(20, "9")], {}, { nearest: 5, below: [5, 0] }],
  ["the other is harmless", [fighter(5, "1"), fighter(20, "0")], {}, { nearest: 5, above: [5, 1] }],
  [
    "only a bonus ends a stalemate",
    [fighter(5, "1"), fighter(20, "0", { armour: 4 })],
    { adjust: "damageBonus" },
    { nearest: 4, above: [4, 1] },
  ],
  [
    "the fighter kills at once",
    [fighter(50, "9"), fighter(5, "9")],
    { chance: 0.2 },
    { nearest: 9, above: [9, 0.5] },
  ],
])("says that no value will do when %s", (_, duel, options, expected) => {
  expect(outline(balance(...duel, options))).toEqual({ reachable: false, ...expected });
});

test("a chance that is met exactly at the end of the range is reachable", () => {
  expect(balance(fighter(50, "9"), fighter(5, "9")).reachable).toBe(true);
});

test.each([
  { chance: 0 },
  { chance: 1 },
  { chance: 50 },
  { chance: "0.5" },
  { adjust: "armour" },
  { side: 1 },
  { target: 0.5 },
])("refuses %j", (options) =>
  expect(() => balance(...briefDuel(), options)).toThrow(refusal("invalid-argument")),
);

test("refuses a stalemate, and an answer beyond the limits", () => {
  expect(() => balance(fighter(5, "0"), fighter(5, "0"))).toThrow(refusal("stalemate"));
  expect(() => balance(fighter(900, "1"), fighter(5000, "900"))).toThrow(refusal("limit-exceeded"));
});

test("a refusal of a value that was tried does not pass it off as the fighter's own", () => {
  const [a, b] = [
    new Fighter("A", 900_000, new Weapon("", 10_000, 30_000)),
    new Fighter("B", 1e6, new Weapon("", 1e5, 2e5)),
  ];
  expect(() => balance(a, b)).toThrow(/^Balancing would have to try a duel past the limits: A has/);
});
