import fc from "fast-check";

const between = (min, max) => fc.integer({ min, max });
const text = (parts, ...values) => fc.tuple(...values).map((drawn) => String.raw(parts, ...drawn));
const sometimes = (part) =>
  fc.oneof({ arbitrary: fc.constant(""), weight: 2 }, { arbitrary: part, weight: 1 });

const comparison = text`${fc.constantFrom("=", "<>", "<", "<=", ">", ">=")}${between(1, 5)}`;
const rare = fc.constantFrom("", "=1", "=2", ">=4", "<2");
const keep = fc.constantFrom("kh1", "kh2", "kl1", "kl2", "d1", "dh1", "dh1dl1", "kh2kl2", "kh2dh1");
const target = text`${comparison}${sometimes(text`f${comparison}`)}`;

const count = fc.constantFrom("", "2", "3", "3", "4", "(1d3)", "(1d3-1)");
const clamps = text`${sometimes(text`min${between(0, 3)}`)}${sometimes(text`max${between(2, 5)}`)}`;
const explode = sometimes(text`${fc.constantFrom("!", "!", "!!", "!p", "!!p")}${rare}`);
const reroll = sometimes(text`${fc.constantFrom("r", "ro")}${rare}`);
const set = text`${count}d${fc.constantFrom(4, 5, 6, "F", "F.1")}`;
const pool = text`${set}${sometimes(target)}${clamps}${explode}${reroll}${sometimes(keep)}`;

/** Small dice with any modifiers, in any arithmetic. Some are refused, such as `1dF!<2`. */
export const anyNotation = fc.letrec((tie) => {
  const part = tie("expression");
  return {
    expression: fc.oneof(
      { maxDepth: 2 },
      { arbitrary: pool, weight: 8 },
      text`${count}d6${sometimes(target)}u${sometimes(keep)}${fc.constantFrom("", "cs", "cf<3sd")}`,
      text`${part} ${fc.constantFrom("+", "-", "+ -")} ${fc.oneof(part, between(0, 3))}`,
      text`(${part}) * ${fc.constantFrom("1d3", "-2", "0.1")}`,
      text`${fc.constantFrom("", "floor", "ceil", "round", "abs")}((${part} - 2) / ${fc.constantFrom(2, 3, "1d2")})`,
      text`${fc.constantFrom("min", "max")}(${part}, ${fc.oneof(part, between(0, 5))})`,
      text`{${part}, ${pool}, 1d4/2}${sometimes(keep)}${sometimes(target)}`,
      text`{${set} + ${set}${reroll} + 1}${keep}${sometimes(target)}`,
      // Only dropping from these would keep dice without number, which can pass the limit on work.
      text`{${set}${explode} + ${set}${reroll} + 1}${fc.constantFrom("kh1", "kh2", "kl2", "kh2dh1")}${sometimes(target)}`,
    ),
  };
}).expression;
