import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exactMean, exactRounds } from "../../test/exact.js";
import { anyDuel, briefDuel, expectNear, fighter, refusal } from "../../test/fighters.js";
import { duelOdds, Fighter, Referee } from "../index.js";

const sum = (chances) => chances.reduce((total, chance) => total + chance, 0);

describe("known answers", () => {
  // Computed in exact fractions with icepool 2.2.2.
  test.each([
    ["the brief", briefDuel(), "coin", 0.3676036970831975, 21.304067382697],
    ["the brief", briefDuel(), "fighter1", 0.452195318438778, 21.4364636856139],
    ["the brief", briefDuel(), "fighter2", 0.283012075727617, 21.1716710797803],
    ["ten times the brief", briefDuel(10), "coin", 0.132710348774874, 217.952255986033],
    ["dice", [fighter(50, "2d6+3"), fighter(45, "1d12+4")], "coin", 0.598796598186046, 8.81282370438892],
    [
      "dice that deal 0",
      [fighter(8, "1d4-2"), fighter(6, "1d6-3")],
      "coin",
      0.516893428534571,
      12.9272663747625,
    ],
    [
      "no hope",
      [fighter(100, "1..6"), fighter(300, "1..20")],
      "coin",
      4.19468756319201e-61,
      19.7539472866513,
    ],
  ])("%s, case %#", (_, duel, starter, chance, rounds) => {
    const odds = duelOdds(...duel, { starter });
    expectNear(odds.fighter1Wins, chance, 1e-13);
    expectNear(odds.expectedRounds, rounds, 1e-13);
  });

  test("a tiny chance in a duel without a longest length", () => {
    // Fighter 1 must hit 585 times before being hit once. Whoever is to strike hits first with a chance of
    // 2/3, which is fighter 1 for the first of those hits, and fighter 2 for the other 584.
    const odds = duelOdds(fighter(1, "0..1"), fighter(585, "0..1"), { starter: "fighter1" });
    expectNear(odds.fighter1Wins, 2 * 3 ** -585);
  });

  test("weapons that nearly always miss", () => {
    const clumsy = fighter(1, "1", { missChance: 0.9999 });
    const odds = duelOdds(clumsy, clumsy, { starter: "fighter1" });
    expectNear(odds.fighter1Wins, 1 / 1.9999);
    expectNear(odds.expectedRounds, 10_000);
  });

  test("fixed damage leaves only the toss", () => {
    expect(duelOdds(fighter(30, "10"), fighter(25, "10"))).toEqual({
      damagePerTurn: { fighter1: 10, fighter2: 10 },
      fighter1Wins: 0.5,
      fighter2Wins: 0.5,
      expectedRounds: 5,
      rounds: [0, 0, 0, 0, 0, 1],
      hitPointsLeft: { fighter1: [...new Array(10).fill(0), 0.5], fighter2: [0, 0, 0, 0, 0, 0.5] },
      expectedHitPointsLeft: { fighter1: 10, fighter2: 5 },
    });
  });
});

describe("against enumeration in exact fractions", () => {
  const between = (min, max) => fc.integer({ min, max });
  const anySmall = fc
    .record({
      hitPoints: between(1, 12),
      min: between(0, 3),
      more: between(0, 8),
      miss: fc.constantFrom(0, 0, 25, 90),
      crit: fc.constantFrom(0, 10, 100),
      multiplier: fc.constantFrom(100, 125, 150, 200),
      armour: between(0, 2),
    })
    .map((small) => ({ ...small, max: small.min + small.more }));
  const anyPair = fc
    .tuple(anySmall, anySmall)
    .filter(([one, other]) => one.max > other.armour || other.max > one.armour);
  const real = ({ hitPoints, min, max, miss, crit, multiplier, armour }) =>
    fighter(hitPoints, `${min}..${max}`, {
      armour,
      missChance: miss / 100,
      criticalChance: crit / 100,
      criticalMultiplier: multiplier / 100,
    });

  test("chances, lengths and hit points left", () => {
    fc.assert(
      fc.property(anyPair, between(1, 12), ([one, other], left) => {
        const odds = duelOdds(real(one), real(other), { starter: "fighter1" });
        const chanceOf = (happens) => exactMean(one, other, (...ends) => Number(happens(...ends)));
        expectNear(
          odds.fighter1Wins,
          chanceOf((left1) => left1 > 0),
        );
        expectNear(
          odds.fighter2Wins,
          chanceOf((left1) => left1 <= 0),
        );
        expectNear(
          odds.expectedRounds,
          exactMean(one, other, () => 0, 1),
        );
        expectNear(
          odds.hitPointsLeft.fighter1[left] ?? 0,
          chanceOf((left1) => left1 === left),
        );
        expectNear(
          odds.hitPointsLeft.fighter2[left] ?? 0,
          chanceOf((_, left2) => left2 === left),
        );
        const meanLeft = exactMean(one, other, (left1) => Math.max(0, left1));
        expectNear((odds.expectedHitPointsLeft.fighter1 ?? 0) * odds.fighter1Wins, meanLeft);
        for (const [round, chance] of exactRounds(one, other, 8).entries())
          expectNear(odds.rounds[round] ?? 0, chance);
      }),
      { numRuns: 40 },
    );
  });
});

describe("properties", () => {
  test("chances add up", () => {
    fc.assert(
      fc.property(anyDuel, fc.constantFrom("coin", "fighter1", "fighter2"), (duel, starter) => {
        const odds = duelOdds(...duel, { starter });
        expectNear(odds.fighter1Wins + odds.fighter2Wins, 1);
        expectNear(sum(odds.rounds), 1);
        expectNear(sum(odds.rounds.map((chance, round) => chance * round)), odds.expectedRounds);
        expectNear(sum(odds.hitPointsLeft.fighter1), odds.fighter1Wins);
        expectNear(sum(odds.hitPointsLeft.fighter2), odds.fighter2Wins);
      }),
    );
  });

  test("swapping the fighters swaps their odds", () => {
    fc.assert(
      fc.property(anyDuel, ([one, other]) => {
        const odds = duelOdds(one, other, { starter: "fighter1" });
        const swapped = duelOdds(other, one, { starter: "fighter2" });
        expect([swapped.fighter2Wins, swapped.rounds, swapped.hitPointsLeft.fighter2]).toEqual([
          odds.fighter1Wins,
          odds.rounds,
          odds.hitPointsLeft.fighter1,
        ]);
      }),
    );
  });

  test("more hit points never hurt", () => {
    fc.assert(
      fc.property(anyDuel, fc.integer({ min: 1, max: 9 }), ([one, other], more) => {
        const tougher = new Fighter("T", one.hitPoints + more, one.weapon, { armour: one.armour });
        return duelOdds(tougher, other).fighter1Wins >= duelOdds(one, other).fighter1Wins * (1 - 1e-12);
      }),
    );
  });

  test("real fights agree with the odds", () => {
    const fights = 400;
    fc.assert(
      fc.property(anyDuel, (duel) => {
        const { fighter1Wins: chance, expectedRounds, rounds } = duelOdds(...duel);
        const variance = sum(rounds.map((share, round) => share * (round - expectedRounds) ** 2));
        let [wins, played] = [0, 0];
        for (let seed = 0; seed < fights; seed++) {
          const events = new Referee(...duel.map((one) => one.clone()), { seed }).fight();
          wins += Number(events.at(-1).side === "fighter1");
          played += events.length - 3;
        }
        expect(Math.abs(wins - fights * chance)).toBeLessThan(
          4.5 * Math.sqrt(fights * chance * (1 - chance)) + 2,
        );
        expect(Math.abs(played - fights * expectedRounds)).toBeLessThan(
          4.5 * Math.sqrt(fights * variance) + 4,
        );
      }),
      { numRuns: 20 },
    );
  });
});

describe("certainty", () => {
  test.each([
    ["a harmless opponent", fighter(10, "0..1"), fighter(10, "0")],
    ["an opponent who is too slow", fighter(100, "5..9"), fighter(20, "1..20")],
  ])("against %s, the chances are exactly 1 and 0", (_, ...duel) => {
    const odds = duelOdds(...duel);
    expect(odds).toMatchObject({ fighter1Wins: 1, fighter2Wins: 0, hitPointsLeft: { fighter2: [] } });
    expect(odds.expectedHitPointsLeft.fighter2).toBeUndefined();
  });

  test("a chance too small for floating point is still not 0", () => {
    const { fighter1Wins, fighter2Wins } = duelOdds(fighter(1, "0..1"), fighter(5000, "0..1"));
    expect([fighter1Wins > 0, fighter1Wins < 1e-280, fighter2Wins < 1]).toEqual([true, true, true]);
  });
});

describe("the call", () => {
  test("starts from the current hit points, and leaves them", () => {
    const [aragorn, orc] = briefDuel();
    orc.wound(139);
    expect(duelOdds(aragorn, orc).fighter1Wins).toBe(1);
    expect([aragorn.hitPoints, orc.hitPoints]).toEqual([120, 1]);
  });

  test("takes a boss with wide ranges and critical hits", () => {
    const boss = fighter(200_000, "4000..9000", { criticalChance: 0.1, criticalMultiplier: 1.5 });
    expect(duelOdds(boss, boss).fighter1Wins).toBe(0.5);
  });

  test("reports rising progress", () => {
    const shares = [];
    duelOdds(...briefDuel(), { onProgress: (share) => shares.push(share) });
    expect([shares.length > 5, shares.at(-1), shares.toSorted()]).toEqual([true, 1, shares]);
  });

  test.each([
    [fighter(1e9, "d20"), "limit-exceeded", /1,000,000,000 hit points/],
    [fighter(1e6, "10d100"), "limit-exceeded", /too large for exact odds/],
    [fighter(5, "1", { missChance: 0.999999999 }), "limit-exceeded", /1,000,000 rounds/],
    [fighter(5, "1..4", { armour: 4 }), "stalemate", /for ever/],
    [new Fighter("A", 5), "unarmed-fighter", /A has no weapon/],
  ])("refuses case %#", (one, code, message) => {
    expect(() => duelOdds(one, one)).toThrow(refusal(code, message));
  });

  test.each([{ starter: "Aragorn" }, { first: "coin" }, { onProgress: 1 }])("refuses %j", (options) => {
    expect(() => duelOdds(...briefDuel(), options)).toThrow(refusal("invalid-argument"));
  });
});
