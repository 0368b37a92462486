import fc from "fast-check";
import { expect, test } from "vitest";
import { anyNotation } from "../test/any-notation.js";
import { dice, diceChances, loadDice, seededRandom } from "./index.js";

function read(text) {
  try {
    return loadDice(text);
  } catch (error) {
    if (error.code === "endless-roll" || /must be kept/.test(error.message)) return undefined;
    throw error;
  }
}

function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const anyDice = anyNotation.filter(read);
const forAnyDice = (numRuns, check) =>
  fc.assert(
    fc.property(anyDice, (text) => check(loadDice(text))),
    { numRuns },
  );

test("chances rise by total, lie within the bounds and add up to 1", () => {
  forAnyDice(300, (rolled) => {
    const chances = rolled.chances();
    expect(chances.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 13);
    expect(chances.every(({ total }, index) => index === 0 || total > chances[index - 1].total)).toBe(true);
    expect(chances[0].total).toBeGreaterThanOrEqual(rolled.min);
    expect(chances.at(-1).total).toBeLessThanOrEqual(rolled.max);
  });
});

test("diceChances gives what dice does, to the last digit", () => {
  const answers = (each) => [each.notation, each.min, each.max, each.mean, each.chances()];
  forAnyDice(60, (rolled) => {
    const alone = diceChances(rolled.notation);
    expect(answers(alone)).toEqual(answers(rolled));
    expect(alone.critical().notation).toBe(rolled.critical().notation);
  });
});

test("rolls agree with the chances", () => {
  const ROLLS = 2000;
  forAnyDice(75, (rolled) => {
    const random = seededRandom(rolled.notation);
    const totals = Array.from({ length: ROLLS }, () => rolled.rollTotal(random)).sort((a, b) => a - b);
    expect(totals.filter((total) => rolled.chanceOf(total) === 0)).toEqual([]);
    const gaps = totals.map((total, index) =>
      total === totals[index + 1] ? 0 : Math.abs((index + 1) / ROLLS - rolled.atMost(total)),
    );
    // By the Dvoretzky-Kiefer-Wolfowitz inequality, fair rolls stray this far less than once in ten million.
    expect(Math.max(...gaps)).toBeLessThan(3 / Math.sqrt(ROLLS));
  });
});

test("rollTotal gives the total of roll, from as many random numbers", () => {
  forAnyDice(300, (rolled) => {
    const [one, other] = [seededRandom(rolled.notation), seededRandom(rolled.notation)];
    expect([rolled.rollTotal(one), one()]).toEqual([rolled.roll({ random: other }).total, other()]);
  });
});

test("notation reads back as the same dice, and so does that of a critical hit", () => {
  forAnyDice(300, (rolled) => {
    for (const each of [rolled, rolled.critical()]) {
      const again = dice(each.notation);
      expect(String(again.roll({ seed: 1 }))).toBe(String(each.roll({ seed: 1 })));
    }
  });
});

test("dice are refused as a slip just when their notation needs brackets", () => {
  fc.assert(
    fc.property(anyDice, (text) => {
      const { notation } = loadDice(text);
      if (/(?:[=<>]|min|max)\(-?\d+\)/.test(notation)) expect(() => dice(text)).toThrow("If you do mean it");
      else expect(dice(text).notation).toBe(notation);
    }),
    { numRuns: 500 },
  );
});

test("a modifier is refused just when no face makes it act", () => {
  const clamps = fc.constantFrom("", "min2", "min4", "max3", "min2max4");
  const before = fc.constantFrom("", "!=3", "!p=3", "r=3", "ro=3", "!=3r<4");
  const test = fc.tuple(fc.constantFrom("=", "<", "<=", ">", ">=", "<>"), fc.integer({ min: -1, max: 8 }));
  fc.assert(
    fc.property(clamps, before, test, (clamp, modifier, [operator, number]) => {
      const rest = clamp + modifier;
      fc.pre(loadDice(`1d6${rest}`).notation.includes("(") === false);
      const isRefused = attempt(() => dice(`1d6${operator}${number}${rest}`)) === undefined;
      expect(isRefused).toBe(dice(`1d6${operator}(${number})${rest}`).chanceOf(0) === 1);
    }),
    { numRuns: 400 },
  );
});

test("any text is read, or refused at a place in it", () => {
  const piece = fc.constantFrom(
    ..."d d6 1 20 0 F % ! p r o k h l min max < > = f ( ) { } , + - * / . x é".split(" "),
    " ",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      const text = pieces.join("");
      try {
        expect(dice(text).roll({ seed: 1 }).total).not.toBeNaN();
      } catch (error) {
        expect(error.name).toBe("DiceError");
        if (error.code !== "limit-exceeded") expect(text.startsWith(error.found, error.offset)).toBe(true);
      }
    }),
    { numRuns: 3000 },
  );
});
