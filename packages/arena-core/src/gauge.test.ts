import { beforeEach, describe, expect, test, vi } from "vitest";
import { fighter, refusal } from "../test/fighters.js";
import { convolve } from "./damage/run.js";
import { balance, duelOdds, oddsTable, Referee, simulate } from "./index.js";

vi.mock("./damage/run.js", { spy: true });
beforeEach(() => void vi.mocked(convolve).mockClear());

const crowd = (length, of) => Array.from({ length }, (_, index) => of(index, `F${index}`));
const pair = (hitPoints, damage, options) =>
  crowd(2, (_, name) => fighter(hitPoints, damage, { ...options, name }));
const fight = (one, other) => new Referee(one, other, { seed: 1 }).fight();
const bonus = (one, other) => balance(one, other, { adjust: "damageBonus" });
const table = (...fighters) => oddsTable(fighters);

describe("refused before any dice are worked out", () => {
  const expectRefused = (work, message) => {
    expect(work).toThrow(refusal("limit-exceeded", message));
    expect(convolve).not.toHaveBeenCalled();
  };

  describe.each([duelOdds, balance, bonus, table])("by %o", (ask) => {
    test.each([
      [1e6, {}],
      [50_000, {}],
      [20_000, { missChance: 0.999999 }],
      [1000, { armour: 10_900 }],
    ])("1000d20 with %i hit points and %j", (hitPoints, options) => {
      expectRefused(() => ask(...pair(hitPoints, "1000d20", options)));
    });
  });

  describe.each([fight, simulate])("by %o", (ask) => {
    test.each([
      // 50,000 blows of 10,500 each are 100,000 rounds.
      [525_000_100, "1000d20", {}],
      [100, "1000d20", { armour: 11_300 }],
      [50_000_000, "100d1000kh1", {}],
    ])("%i hit points with %s and %j", (hitPoints, damage, options) => {
      expectRefused(() => ask(...pair(hitPoints, damage, options)), /100,000 rounds/);
    });
  });

  test("too many simulated duels", () => {
    expectRefused(() => simulate(...pair(1e6, "1000d20"), { duels: 1e8 }), /rounds in all/);
  });

  test("a table with many armours", () => {
    const fighters = crowd(500, (armour, name) => fighter(3000, "100d20", { armour, name }));
    expectRefused(() => oddsTable(fighters), /The table is too large/);
  });

  test("a table with many armours and one endless duel", () => {
    const fighters = crowd(500, (armour, name) =>
      fighter(100, "100d20", { armour, name, missChance: armour < 498 ? 0 : 0.99999 }),
    );
    expectRefused(() => oddsTable(fighters), /100,000 rounds/);
  });
});

test("a large sum is let in just within the limit, through heavy armour, or when stuck", () => {
  expect(simulate(...pair(104_999_000, "200d20"), { duels: 1 }).expectedRounds).toBeGreaterThan(99_000);
  expect(fight(...pair(20, "200d20", { armour: 2300 })).at(-1).type).toBe("victory");
  expect(duelOdds(...pair(5, "200d20")).expectedRounds).toBeCloseTo(1, 12);
  expect(table(...pair(5, "200d20", { armour: 4000 })).expectedRounds[0][1]).toBe(Infinity);
});

test("what a sketch lets in is still refused if it is far past the limit", () => {
  expect(() => simulate(...pair(1, "d5000+100d2", { armour: 5175 }))).toThrow(refusal("limit-exceeded"));
});

test("balancing that starts within the limits may end a little past them", () => {
  const { above } = balance(...pair(1e6, "500000"), { chance: 0.9 });
  expect(above).toMatchObject({ value: 1_000_001, chance: 1 });
});
