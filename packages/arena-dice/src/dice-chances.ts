import { boundsOf } from "./bounds.js";
import { chancesOf } from "./chances/chances-of.js";
import { type Chance, Statistics } from "./chances/statistics.js";
import { withDiceTwice } from "./critical.js";
import type { Expression } from "./expression.js";
import { requireLength, WorkLimit } from "./limits.js";
import { notationOf } from "./notation/format.js";
import { parse } from "./notation/parse.js";

/** Some members of {@link Dice}, with the same meanings. Frozen. Each is computed when it is first asked for. */
export interface DiceChances {
  /** The dice in their usual spelling. */
  readonly notation: string;
  /** No total is lower. */
  readonly min: number;
  /** No total is higher. It may be `Infinity`. */
  readonly max: number;
  /** The average total. */
  readonly mean: number;
  /** Every total with its chance, in rising order. */
  chances(): Chance[];
  /** The dice of a critical hit: each is rolled twice, and the numbers count once. */
  critical(): DiceChances;
}

/**
 * Reads notation as {@link dice} does, for its chances alone. A bundle that uses only this leaves out the code for rolls
 * and for rules.
 * @throws {@link DiceError} as `dice` does.
 */
export function diceChances(text: string): DiceChances {
  return chancesOfExpression(parse(text, undefined, true));
}

function chancesOfExpression(expression: Expression): DiceChances {
  const bounds = once(() => boundsOf(expression, new WorkLimit()));
  const statistics = once(() => new Statistics(chancesOf(expression, new WorkLimit())));
  return Object.freeze({
    notation: notationOf(expression),
    get min() {
      return bounds().min;
    },
    get max() {
      return bounds().max;
    },
    get mean() {
      return statistics().mean();
    },
    chances: () => statistics().chances(),
    critical() {
      const doubled = chancesOfExpression(withDiceTwice(expression));
      requireLength(doubled.notation);
      return doubled;
    },
  });
}

function once<Result>(compute: () => Result): () => Result {
  let result: Result | undefined;
  return () => (result ??= compute());
}
