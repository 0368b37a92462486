import { type Branch, isTaken } from "./language/branches.js";
import type { Operator } from "./language/operator.js";
import type { Token } from "./language/token.js";
import type { Machine } from "./machine.js";
import { denominatorOf, divide, numeratorOf } from "./numbers/exact.js";
import { isFloat, type Real } from "./numbers/real.js";

/** Below this, terms are exact as doubles, and their ratio is never rounded across a whole number or a half. */
const BOUND = 1e15;

const isShort = (term: number) => Math.abs(term) < BOUND;

/**
 * A shortcut through infix for as long as every value is a fraction with short terms, as in most formulas they all are.
 * Its stack is two arrays of doubles, and its fractions are not reduced, so the common operations allocate nothing and
 * seek no common factor. All else is asked of the machine's arithmetic.
 */
export class ShortFractions {
  readonly #numerators: Float64Array;
  /** All above 0. */
  readonly #denominators: Float64Array;

  constructor(
    readonly machine: Machine<Real>,
    readonly tokens: readonly Token[],
    readonly branches: readonly (Branch | undefined)[],
  ) {
    this.#numerators = new Float64Array(tokens.length);
    this.#denominators = new Float64Array(tokens.length);
  }

  /**
   * Gives the nearest double to the result. At a value that is not short it moves its stack to the machine instead, and
   * gives the token to go on from, so that nothing is computed or called twice.
   */
  run(): number | { readonly resumeAt: number } {
    const { tokens, branches } = this;
    const { arithmetic, context } = this.machine;
    let size = 0;
    for (let index = 0; index < tokens.length; index++) {
      const branch = branches[index];
      if (branch && !isTaken(branch, this.#numerators[size - branch.operand] !== 0)) {
        this.#set(size++, 0, 1);
        index = branch.last;
        continue;
      }
      const { kind, value, place } = tokens[index];
      context.place = place;
      let result: Real;
      if (kind === "operator") {
        size -= value.arity;
        if (this.#operate(value, size)) {
          size++;
          continue;
        }
        result = arithmetic.apply(value, this.#values(size, size + value.arity));
      } else result = kind === "number" ? value : arithmetic.variable(value as string);

      if (!this.#store(size, result)) {
        this.machine.put([...this.#values(0, size), result]);
        return { resumeAt: index + 1 };
      }
      size++;
    }
    return this.#numerators[0] / this.#denominators[0];
  }

  /** Replaces the operands from `at` with their result, if there is a quick way to it. */
  #operate(operator: Operator, at: number): boolean {
    const { arity, opcode } = operator;
    const a = this.#numerators[at];
    const aOver = this.#denominators[at];
    if (arity === 1 && operator.rounds) return this.#set(at, operator.float(a / aOver), 1);
    if (arity !== 2) return false;
    const b = this.#numerators[at + 1];
    const bOver = this.#denominators[at + 1];
    if (opcode === "multiply") return this.#set(at, a * b, aOver * bOver);

    // The numerators over a common denominator.
    const left = a * bOver;
    const right = b * aOver;
    if (!isShort(left) || !isShort(right)) return false;
    if (opcode === "divide") return right !== 0 && this.#set(at, left * Math.sign(right), Math.abs(right));
    const { scaling, float } = operator;
    return scaling !== undefined && this.#set(at, float(left, right), scaling === "kept" ? aOver * bOver : 1);
  }

  #set(at: number, numerator: number, denominator: number): boolean {
    if (!isShort(numerator) || !isShort(denominator)) return false;
    this.#numerators[at] = numerator;
    this.#denominators[at] = denominator;
    return true;
  }

  #store(at: number, value: Real): boolean {
    if (typeof value === "number") return this.#set(at, value, 1);
    return !isFloat(value) && this.#set(at, Number(numeratorOf(value)), Number(denominatorOf(value)));
  }

  #values(from: number, to: number): Real[] {
    const values: Real[] = [];
    for (let at = from; at < to; at++) {
      // `|| 0` is for -0.
      const numerator = this.#numerators[at] || 0;
      values.push(this.#denominators[at] === 1 ? numerator : divide(numerator, this.#denominators[at]));
    }
    return values;
  }
}
