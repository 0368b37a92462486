import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { Context } from "./context.js";
import { admitVariable } from "./formula/variable.js";
import { evaluate, formula, Rational } from "./index.js";
import { word } from "./language/operator.js";
import { readInfix } from "./language/read-infix.js";
import { Machine } from "./machine.js";
import { calculate, toFinite } from "./numbers/real.js";
import { toSettings } from "./options.js";
import { Approximation } from "./rational.js";

const fault = (code, fields = {}) => expect.objectContaining({ name: "RpnError", code, ...fields });

test.each([
  ["floor(90 * 0.7)", 63],
  ["0.1 + 0.2 == 0.3", 1],
  ["round(1.005, 2)", 1.01],
  ["round(-1250, -2)", -1300],
  ["round(-2.5)", -3],
  ["Math.round(-2.5)", -2],
  ["Math.round(1.15 * 10)", 12],
  ["0.3 % 0.1", 0],
  ["-7 % 3 + 7%3 * 10", 9],
  ["7 % -3", 1],
  ["-2 ** 2", -4],
  ["avg(0.1, 0.2, 0.3) === 0.2", 1],
  ["sum(0.1, 0.2) + sum(1) + max(2)", 3.3],
  ["hypot(0.2, 0.3, 0.6)", 0.7],
  ["cbrt(-0.001)", -0.1],
  ["log(1000, 10) + log(125, 5) + log10(0.001) + log2(1 / 8)", 0],
  ["log(8, 4) + log(9 / 4, 8 / 27) * 3", -0.5],
  ["fact(0) + fact(200) / fact(198)", 39_801],
  ["trunc(-1.9) + sign(-0.1) + clamp(7, 0, 5) + pow(2, 3)", 11],
  ["(cos(0) + exp(0) + acos(1) + ln(1) + atan2(0, 1)) * 0.1 + 0.1", 0.3],
  ["floor(sqrt(10)) * 0.1", 0.3],
  ["round(sqrt(2), 2) * 3", 4.23],
  ["0 * -sqrt(2)", 0],
  ["=IF(AND(1, 2, 3), TRUE, FALSE)", 1],
  ["=CEILING(POWER(1.5, 2)) + AVERAGE(1; 3)", 5],
  ["2 * 3;", 6],
  ["max(0,10*2, 5) + max(0,100, 5) + min(250,100) + max(1, 2,50)", 270],
])("%s is exactly %d", (text, value) => expect(formula(text)()).toBe(value));

test.each([
  ["sqrt(2)", Math.SQRT2],
  ["2 * pi + Math.PI", 3 * Math.PI],
  ["log(e) + Math.log(10)", 1 + Math.LN10],
  ["log(10, 2)", 1 / Math.log10(2)],
  ["sin(pi / 6) + Math.tanh(1)", 0.5 + (Math.E ** 2 - 1) / (Math.E ** 2 + 1)],
  ["1000 * (1 + 0.05 / 365) ^ (365 * 30)", 1000 * Math.exp(10_950 * Math.log1p(0.05 / 365))],
  ["1 / (1 + exp(1000))", 0],
])("%s goes on in floating point", (text, value) => expect(formula(text)()).toBeCloseTo(value, 7));

test("maxDigits is where exactness ends", () => {
  const text = "10 ^ 30 + 1 - 10 ^ 30";
  expect([formula(text)(), formula(text, { maxDigits: 20 })()]).toEqual([1, 0]);
});

test.each([
  ["not 1 > 2", 1],
  ["not (1) > 2", 1],
  ["!1 > 2", 0],
  ["not -1", 0],
  ["NOT(0) and (5)", 5],
  ["1 or 0 and 0", 1],
  ["0 || 7", 7],
  ["0 ? 1 : 0 ? 2 : 3", 3],
  ["1 ? 0 ? 1 : 2 : 3", 2],
  ["1 || 0 ? 4 : 5", 4],
  ["min(100, 1 / 0)", 100],
  ["0 / 0 || 6", 6],
  ["0 ? missing / 0 + 9 ^ 9 ^ 9 + fact(-1) : 2", 2],
])("%s chooses %d", (text, value) => expect(formula(text)()).toBe(value));

test.each([
  ["price * 15%", 10, "For 15%, write (15 / 100)"],
  ["15% - 3", 2, "For 15%"],
  ["15 % + 3", 3, "For 15%"],
  ["(rate%) * 2", 5, "For rate%"],
  ["15% of x", 2, "For 15%"],
  ["min(fee, 1,500)", 10, "thousands"],
  ["sum(1,000)", 5, "thousands"],
  ["clamp(x, 0, 1,000)", 13, "without commas"],
  ["1,000 * x", 1, "thousands"],
  ["x ? 1", 2, 'no ":"'],
  ["max(x ? 1, 2)", 6, 'no ":"'],
  ["x ? (1 : 2)", 7, 'no "?"'],
  ["1 < x < 3", 6, "a < b && b < c"],
  ["x > 1 == x > 2", 6, "(a < b) == (c < d)"],
  ["not(x) * 5", 7, "not (a * b), or (not a) * b"],
  ["sin x", 4, "write sin(...)"],
  ["5! * 2", 1, "fact(n)"],
  ["round(1, 2, 3)", 10, "1 or 2 arguments"],
  ["Math.round(1, 2)", 12, "1 argument"],
  ["max(1,)", 6, "Expected a value"],
])("%s is refused at %i", (text, offset, says) => {
  expect(() => formula(text)).toThrow(
    fault("bad-syntax", { offset, message: expect.stringContaining(says) }),
  );
});

test("with decimal commas, max(1,5) is not taken for the largest of one value", () => {
  expect(formula("max(1,5; 1)", { decimalComma: true })()).toBe(1.5);
  expect(() => formula("max(1,5)", { decimalComma: true })).toThrow(fault("bad-syntax"));
});

test.each([
  ["2 + 1 / (1 - 1) * 3", "division-by-zero", "/"],
  ["pi % 0 + 1", "division-by-zero", "%"],
  ["1 + sqrt(-pi)", "not-real", "sqrt"],
  ["asin(2)", "not-real", "asin"],
  ["log(5, 1)", "not-real", "log"],
  ["-ln(0)", "not-finite", "ln"],
  ["1 + 9 ^ 9 ^ 9", "not-finite", "^"],
  ["10 ^ 350", "not-finite", "^"],
  ["fact(1e9)", "not-finite", "fact"],
  ["fact(2.5)", "invalid-argument", "fact"],
  ["round(1, 0.5)", "invalid-argument", "round"],
])("%s has no finite result: %s at %s", (text, code, token) => {
  expect(formula(text)).toThrow(fault(code, { token }));
});

describe("variables", () => {
  test("are listed once each, without the constants", () => {
    expect(formula("b ? pi * a.x : b + v[1] + true").variables).toEqual(["b", "a.x", "v[1]"]);
  });

  test("may be of any kind of number, booleans, nested, or in place of a constant", () => {
    const variables = { a: { b: { c: 0.1 } }, v: [0, "0.2"], on: true, e: 4n, r: new Rational(1, 4), sin: 1 };
    expect(formula("(a.b.c + v[1]) * on * e * r * sin")(variables)).toBe(0.3);
    expect(formula("a.x")({ "a.x": 1, a: { x: 2 } })).toBe(1);
    expect(formula("min(cap, 3)")({ cap: Infinity })).toBe(3);
  });

  test("a double that was rounded already is not taken at its word", () => {
    expect(formula("floor(x * 3)")({ x: 1 / 3 })).toBe(1);
    expect(formula("x * 3")({ x: new Approximation(0.1) })).toBe(0.30000000000000004);
  });

  test("that only a prototype has do not pass for missing", () => {
    const hero = Object.create({ luck: 14 });
    const refusal = expect.objectContaining({ code: "unknown-word" });
    expect(() => formula("a.luck ?? 0")({ a: hero })).toThrow(refusal);
    expect(() => formula("luck ?? 0")(hero)).toThrow("Only own properties are read.");
    expect(() => evaluate("luck ?? 0", hero, { notation: "infix" })).toThrow(/luck|plain object/);
    expect(formula("(wits ?? 1) + (constructor ?? 2)")(hero)).toBe(3);
  });

  test("never come from a prototype, unless a function fetches them", () => {
    const hero = new (class {
      get power() {
        return 21;
      }
    })();
    for (const text of ["constructor", "a.constructor", "a.__proto__.x", "toString", "s.length", "a.power"]) {
      expect(() => formula(text)({ a: hero, s: "12" })).toThrow(fault("unknown-word", { token: text }));
    }
    expect(() => formula("power")(hero)).toThrow("function of the name");
    expect(formula("power * 2 + floor(pi)")((name) => hero[name])).toBe(45);
  });

  test.each([null, Number.NaN, "many", {}, () => 1])("%s is no value", (x) => {
    expect(() => formula("1 + x")({ x })).toThrow(fault("invalid-argument", { token: "x" }));
  });

  test.each([
    ["strenght", "strength"],
    ["Strength", "strength"],
    ["a.akt", "a.atk"],
    ["taget.hp", "target.hp"],
    ["flor(1)", "floor"],
    ["Math.flor(1)", "Math.floor"],
    ["dcie(1)", "dice"],
  ])("%s suggests %s", (text, near) => {
    const variables = { strength: 1, a: { atk: 1 }, target: { hp: 1 } };
    expect(() => formula(text, { functions: { dice: () => 1 } })(variables)).toThrow(
      fault("unknown-word", { hint: `Did you mean "${near}"?` }),
    );
  });
});

describe("a caller's functions", () => {
  test("are called once each, from left to right, and only in the branches that are taken", () => {
    const f = vi.fn((value) => value);
    const run = formula(
      "f(1) + (f(0) ? f(2) : f(3)) + (f(4) || f(5)) + (f(0) && f(6)) + if(f(7), f(8), f(9))",
      {
        functions: { f },
      },
    );
    expect(f).not.toHaveBeenCalled();
    expect(run()).toBe(16);
    expect(f.mock.calls.flat()).toEqual([1, 0, 3, 4, 0, 7, 8]);
  });

  test("are not called again when the formula turns to floating point", () => {
    const roll = vi.fn(() => 2);
    expect(formula("sqrt(roll()) * 1.001 ^ 5000 > 0", { functions: { roll } })()).toBe(1);
    expect(roll).toHaveBeenCalledTimes(1);
  });

  test("hide built-in ones, and give decimals and booleans", () => {
    const functions = { max: () => 0.1, "b.isDead": () => true };
    expect(formula("max(1, 2, 3) * 3 * b.isDead()", { functions })()).toBe(0.3);
  });

  test("are called in any letter case, unless only that tells two apart", () => {
    expect(formula("Log(100) + log(1000)", { functions: { LOG: Math.log10 } })()).toBe(5);
    const functions = { ab: () => 1, AB: () => 2 };
    expect(formula("ab() + AB() * 10", { functions })()).toBe(21);
    expect(() => formula("Ab()", { functions })).toThrow("could be ab or AB");
  });

  test("get finite numbers, and must give a number", () => {
    const functions = { f: () => undefined };
    expect(formula("f(1 / 0)", { functions })).toThrow(fault("division-by-zero"));
    expect(formula("f(1)", { functions })).toThrow(fault("invalid-argument", { token: "f" }));
    expect(() => formula("toString(1)", { functions })).toThrow(fault("unknown-word"));
    expect(() => formula("1", { functions: { f: 1 } })).toThrow(fault("invalid-argument"));
    expect(() => formula("1", { functions: { "a b": Math.abs } })).toThrow(fault("invalid-argument"));
  });

  test("may run the same formula, or throw, and leave it sound", () => {
    const below = (n) => {
      if (n < 0) throw new RangeError("negative");
      return triangle({ n: n - 1 });
    };
    const triangle = formula("n ? n + below(n) + 0 * n : 0", { functions: { below } });
    expect(() => triangle({ n: -1 })).toThrow(RangeError);
    expect([triangle({ n: 4 }), triangle({ n: 3 })]).toEqual([10, 6]);
  });
});

test("nests to any depth, and counts its work anew at each call", () => {
  expect(formula(`${"0?1:1+(".repeat(12_000)}0${")".repeat(12_000)}`)()).toBe(12_000);
  const run = formula("fact(n) > 0", { maxSteps: 50 });
  expect(() => run({ n: 170 })).toThrow(fault("limit-exceeded", { option: "maxSteps" }));
  expect(Array.from({ length: 50 }, () => run({ n: 30 }))).toEqual(Array(50).fill(1));
});

/** Texts made of `leaves`, by templates in which each `_` is a smaller text. */
const texts = (leaves, templates) =>
  fc.letrec((tie) => ({
    text: fc.oneof(
      { maxDepth: 4 },
      leaves,
      ...templates.map((template) =>
        fc
          .tuple(...template.match(/_/g).map(() => tie("text")))
          .map((parts) => parts.reduce((text, part) => text.replace("_", part), template)),
      ),
    ),
  })).text;

function evalExactly(text, variables) {
  try {
    return evaluate(text, variables, { notation: "infix", maxDigits: 400 });
  } catch {
    return undefined;
  }
}

test("gives the nearest double to evaluate's exact value", () => {
  const decimal = fc.tuple(fc.integer(), fc.nat(9)).map(([digits, places]) => Number(`${digits}e-${places}`));
  const forms =
    "_ + _|_ - _|_ * _|_ / (_)|_ % (_)|(_) ^ 2|floor(_)|round(_, 2)|avg(_, _, _)|((_) < (_) ? _ : _)";
  const text = texts(fc.constantFrom("x", "y", "0.1", "0.7", "3", "19.99"), forms.split("|"));
  fc.assert(
    fc.property(text, decimal, decimal, (text, x, y) => {
      const exact = evalExactly(text, { x, y });
      fc.pre(exact !== undefined);
      expect(formula(text)({ x, y })).toBe(exact.toNumber());
    }),
    { numRuns: 500 },
  );
});

test("agrees with JavaScript on whole numbers, in its value and in the calls that it makes", () => {
  const forms = `_ + _;_ - _;_ * _;_ % _;_ && _;_ || _;_ ? _ : _;!_;(_);-(_);((_) ** 2);f(_);Math.max(_, _)
    ;((_) < (_));(+(_) === +(_));(+(_) !== +(_));Math.round((_) / 2);Math.trunc((_) / 3);Math.sign(_)`;
  const text = texts(fc.constantFrom("0", "1", "2", "3", "x"), forms.split(";"));
  fc.assert(
    fc.property(text, fc.integer({ min: -3, max: 3 }), (text, x) => {
      const [theirs, ours] = [[], []];
      const value = Number(new Function("x", "f", `return ${text}`)(x, (n) => theirs.push(n + 0)));
      fc.pre([value, ...theirs].every(Number.isSafeInteger));
      expect(formula(text, { functions: { f: (n) => ours.push(n) } })({ x })).toBe(value + 0);
      expect(ours).toEqual(theirs);
    }),
    { numRuns: 1000 },
  );
});

/** A formula on the machine, with no short fractions. Each value is put off until it is wanted. */
function onMachine(text, f, read) {
  const context = new Context(text, toSettings({ maxDigits: 400 }));
  const tokens = readInfix(context, [word("f", { arity: 1 }, undefined, f)]);
  const machine = new Machine(context, {
    number: (value) => () => value,
    variable: (token) => () => admitVariable(read(token.value), token, read, context.at(token.place)),
    apply(operator, [first, ...rest]) {
      const { place } = context;
      return () => {
        const value = first();
        const { select } = operator.exact ?? {};
        if (select) return [() => value, ...rest][select(value)]();
        return calculate(operator, [value, ...rest.map((operand) => operand())], context.at(place));
      };
    },
  });
  return toFinite(machine.runAll(tokens).result()(), context.at(tokens.at(-1).place)) || 0;
}

test("with variables or with readers, it gives and throws what the machine does, and makes the same calls", () => {
  const forms = `_ + _;_ - _;_ * _;_ / _;_ % _;(_ && _);(_ || _);(_ ? _ : _);!_;-_;f(_);sqrt(_);abs(_);(_) ^ 2;sign(_)
    ;((_) <= (_));((_) < (_));((_) >= (_));((_) > (_));((_) == (_));((_) != (_));min(_, _);max(_, _)
    ;floor(_);ceil(_);round(_);round(_, 1);Math.round(_);trunc(_);(y ?? (_));if(_, _, _);and(_, _)`;
  const leaves = fc.constantFrom(
    ..."0 3 0.5 0.7 x x y y pi 31622776 999999999999999 9007199254740991".split(" "),
  );
  const value = fc.oneof(
    fc.integer({ min: -9, max: 9 }).map((halves) => halves / 2),
    fc.integer().map((thousandths) => thousandths / 1000),
    fc.constantFrom(1 / 3, 1e-15, 2 ** 53, -0, Infinity, true, 7n, "1/3", undefined, null, Number.NaN),
  );
  function outcome(text, values, run) {
    const calls = [];
    const f = (n) => calls.push(n) / 4;
    const read = (name) => calls.push(name) && values[name];
    try {
      return { value: run(text, f, read), calls };
    } catch ({ code, message }) {
      return { code, message, calls };
    }
  }
  const start = fc.constantFrom("", "", "=");
  const byName = (text, f, read) => formula(text, { functions: { f } })(read);
  const byReaders = (text, f, read) =>
    formula(text, { functions: { f } }).withReaders((name) => (context) => context(name))(read);
  fc.assert(
    fc.property(
      texts(leaves, forms.split(";")),
      start,
      fc.record({ x: value, y: value }),
      (body, sign, values) => {
        const text = sign + body;
        const expected = outcome(text, values, onMachine);
        expect(outcome(text, values, byName)).toEqual(expected);
        expect(outcome(text, values, byReaders)).toEqual(expected);
      },
    ),
    { numRuns: 3000 },
  );
});

describe("withReaders", () => {
  test("asks once for each name, and reads it each time that it is reached", () => {
    const readerOf = vi.fn((name) => (name === "pi" ? undefined : (rolls) => rolls.push(name)));
    const run = formula("d + if(d > 5, never, d * 1.001 ^ 5000 > 0) + floor(pi) * last").withReaders(
      readerOf,
    );
    const rolls = [];
    expect(run(rolls)).toBe(14);
    expect(rolls).toEqual(["d", "d", "d", "last"]);
    expect(readerOf.mock.calls.flat()).toEqual(["d", "never", "pi", "last"]);
  });

  test("lets a reader run the same formula", () => {
    const readers = { n: (n) => n / 10, below: (n) => triangle(n - 1) };
    const triangle = formula("n ? n + below : 0").withReaders((name) => readers[name]);
    expect(triangle(4)).toBe(1);
  });

  test("refuses a reader that is no function, and a name with none once it is reached", () => {
    expect(() => formula("x").withReaders(() => 3)).toThrow(fault("invalid-argument"));
    expect(() => formula("x").withReaders({ x: () => 3 })).toThrow(fault("invalid-argument"));
    expect(formula("1 + x").withReaders(() => undefined)).toThrow(fault("unknown-word", { token: "x" }));
  });
});

test("a variable of up to 15 digits is the decimal that it prints as, at any scale", () => {
  const digits = fc.oneof(fc.integer(), fc.integer({ min: 1 - 1e15, max: 1e15 - 1 }));
  fc.assert(
    fc.property(digits, fc.integer({ min: -25, max: 5 }), (digits, exponent) => {
      const text = `${digits}e${exponent}`;
      return formula(`x + 1e-60 - ${text}`)({ x: Number(text) }) === 1e-60;
    }),
    { numRuns: 500 },
  );
});

test("an exact result that no number can hold is called too large", () => {
  const reason = expect.stringContaining("too large");
  expect(() => formula("fact(171)")()).toThrow(fault("not-finite", { token: "fact", reason }));
});
