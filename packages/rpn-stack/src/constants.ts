import { Approximation, Rational } from "./rational.js";

function listConstants(): Record<string, Rational> {
  const [yes, no, pi] = [new Rational(1), new Rational(0), new Approximation(Math.PI)];
  const ofMath = (["PI", "E", "LN2", "LN10", "LOG2E", "LOG10E", "SQRT2", "SQRT1_2"] as const).map((name) => [
    `Math.${name}`,
    new Approximation(Math[name]),
  ]);
  const named = {
    pi,
    PI: pi,
    π: pi,
    e: new Approximation(Math.E),
    true: yes,
    TRUE: yes,
    false: no,
    FALSE: no,
  };
  return Object.freeze({ ...named, ...Object.fromEntries(ofMath) });
}

/**
 * What {@link formula} takes `pi`, `e`, `true`, `false`, `Math.PI` and their like for, unless a variable has the name.
 * Elsewhere these are ordinary names: pass `{ ...CONSTANTS, r: 2 }` as the variables.
 */
export const CONSTANTS: Readonly<Record<string, Rational>> = /* @__PURE__ */ listConstants();
