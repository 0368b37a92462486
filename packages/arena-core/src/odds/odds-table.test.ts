import fc from "fast-check";
import { expect, test } from "vitest";
import { anyFighter, briefDuel, expectNear, fighter, refusal } from "../../test/fighters.js";
import { duelOdds, Fighter, oddsTable } from "../index.js";

const named = (fighters) =>
  fighters.map(
    ({ hitPoints, weapon, armour }, index) => new Fighter(`${index}`, hitPoints, weapon, { armour }),
  );

function expectSameAsDuelOdds(fighters) {
  const { ranking, chances, expectedRounds } = oddsTable(fighters);
  const ranked = ranking.map(({ name }) => fighters[name]);
  for (const [row, one] of ranked.entries()) {
    for (const [column, other] of ranked.entries()) {
      if (row === column) expect(chances[row][column]).toBeUndefined();
      else if (expectedRounds[row][column] === Infinity)
        expect(() => duelOdds(one, other)).toThrow(/for ever/);
      else {
        const odds = duelOdds(one, other);
        expectNear(chances[row][column], odds.fighter1Wins);
        expectNear(expectedRounds[row][column], odds.expectedRounds);
      }
    }
  }
}

const anyRoster = fc.array(anyFighter, { minLength: 2, maxLength: 8 }).map(named);

test("gives what duelOdds gives for each pairing", () => {
  fc.assert(fc.property(anyRoster, expectSameAsDuelOdds), { numRuns: 40 });
});

test("keeps the digits of tiny chances, for the frail as for the tough", () => {
  const clumsy = { missChance: 0.95 };
  expectSameAsDuelOdds(
    named([
      fighter(100, "1..6"),
      fighter(300, "1..20"),
      fighter(900, "0..30"),
      fighter(2, "0..1"),
      fighter(40, "d4", clumsy),
    ]),
  );
});

test("does not depend on the order of the fighters, to the last digit", () => {
  fc.assert(
    fc.property(
      anyRoster,
      (fighters) => void expect(oddsTable(fighters.toReversed())).toEqual(oddsTable(fighters)),
    ),
    { numRuns: 20 },
  );
});

test("ranks by mean chance, and equals share a rank", () => {
  const fighters = Object.entries({ Weak: 10, Twin2: 20, Strong: 30, Twin1: 20 });
  expect(oddsTable(fighters.map(([name, hitPoints]) => fighter(hitPoints, "10", { name }))).ranking).toEqual([
    { rank: 1, name: "Strong", meanChance: 1 },
    { rank: 2, name: "Twin1", meanChance: 0.5 },
    { rank: 2, name: "Twin2", meanChance: 0.5 },
    { rank: 4, name: "Weak", meanChance: 0 },
  ]);
});

test("a stalemate is a win for neither", () => {
  const { chances, expectedRounds } = oddsTable(
    named([fighter(5, "1", { armour: 1 }), fighter(5, "1", { armour: 2 })]),
  );
  expect([chances, expectedRounds[0][1]]).toEqual([
    [
      [undefined, 0],
      [0, undefined],
    ],
    Infinity,
  ]);
});

const crowd = (count, make) => named(Array.from({ length: count }, (_, index) => make(index)));

test.each([
  [[briefDuel()[0]], "invalid-argument"],
  [[briefDuel()[0], briefDuel()[0]], "duplicate-name"],
  [[briefDuel()[0], undefined], "invalid-argument"],
  [[...briefDuel(), fighter(1e9, "1")], "limit-exceeded"],
  [crowd(501, () => fighter(5, "1")), "limit-exceeded"],
  [crowd(100, (index) => fighter(900_000 + index, "1..9000")), "limit-exceeded"],
])("refuses case %# before any work", (fighters, code) => {
  expect(() => oddsTable(fighters, { onProgress: () => expect.unreachable() })).toThrow(refusal(code));
});
