import { requireExact } from "./arithmetic.js";
import { type Bounds, boundsOf } from "./bounds.js";
import { chancesOf } from "./chances/chances-of.js";
import { type Chance, type Contest, Statistics } from "./chances/statistics.js";
import { refuse, requireFunction, requireNumber, requireObject } from "./checks.js";
import { withDiceTwice } from "./critical.js";
import { constant, type Expression, type Rule } from "./expression.js";
import { exceeded, MAX_FACES, MAX_LENGTH, WorkLimit, withinRule } from "./limits.js";
import { notationOf } from "./notation/format.js";
import { parse } from "./notation/parse.js";
import { type RandomSource, type RollOptions, randomFrom } from "./random.js";
import { Roll, RollLog } from "./rolling/roll.js";
import { Roller } from "./rolling/roller.js";

/** What a rule gives: a total, `true` for 1 and `false` for 0, or dice to roll next. */
export type Outcome = number | boolean | Dice;

/**
 * Reads dice such as `2d6+3`, `4d6kh3` or `{1d8!, 1d6!}kh1`. `values` has the numbers for any names in the text,
 * as in `1d8 + STR`. No chance is computed until one is asked for.
 * @throws {@link DiceError} `bad-notation`, `unsupported-notation`, `unknown-name`, `endless-roll`,
 * `limit-exceeded`, `invalid-argument`.
 */
export function dice(text: string, values?: Readonly<Record<string, number | undefined>>): Dice {
  if (typeof text !== "string") refuse("Dice", 'a text such as "2d6+3"', text);
  requireLength(text);
  if (values !== undefined) requireObject(values, "The named values");
  return new Dice(parse(text, values));
}

/**
 * Dice that roll each of `rolls` once, and give what `rule` makes of their totals. As with `map`, the same
 * totals must always give the same outcome.
 */
export function combine(rolls: readonly (Dice | string)[], rule: (...totals: number[]) => Outcome): Dice {
  if (!Array.isArray(rolls) || rolls.length === 0) refuse("The rolls to combine", "a list of dice", rolls);
  requireFunction(rule, "A rule");
  const operands = Array.from(rolls, (each) => toDice(each).expression);
  return ruled("combine", operands, 1, (totals) => rule(...totals));
}

/**
 * Dice to roll and to ask about: a frozen value, made by `dice`. The first question about chances computes them
 * all, or throws a `DiceError` with the code `limit-exceeded`, and later questions reuse them. A chance is from 0
 * to 1.
 */
export class Dice {
  /**
   * The dice in their usual spelling, which `dice` reads back: `d8 + STR - 1` may be `1d8+2`. A rule has no
   * notation, and shows as `map(1d20)`, which cannot be read back.
   */
  readonly notation: string;
  readonly #expression: Expression;
  #statistics: Statistics | undefined;
  #bounds: Bounds | undefined;

  /** @internal */
  constructor(expression: Expression) {
    this.notation = notationOf(expression);
    this.#expression = expression;
    Object.freeze(this);
  }

  /** @internal Another copy of this package knows dice by this. */
  get expression(): Expression {
    return this.#expression;
  }

  /**
   * Rolls the dice, and keeps every face.
   * @throws {@link DiceError} `invalid-argument`; `limit-exceeded` past 100,000 throws.
   */
  roll(options?: RollOptions): Roll {
    const log = new RollLog();
    const random = options === undefined ? Math.random : randomFrom(options);
    return new Roll(this.notation, new Roller(random, log).total(this.#expression), this.#expression, log);
  }

  /** The same as `roll({ random }).total`, but quicker, as it keeps no faces. */
  rollTotal(random: RandomSource = Math.random): number {
    return new Roller(random).total(this.#expression);
  }

  /** No total is lower. It needs no chances, except for unique dice and those made by a rule. */
  get min(): number {
    return this.#computeBounds().min;
  }

  /** No total is higher. It is `Infinity` if explosions can add up without end. */
  get max(): number {
    return this.#computeBounds().max;
  }

  /** The average total. */
  get mean(): number {
    return this.#compute().mean();
  }

  /** The standard deviation of the total. */
  get deviation(): number {
    return this.#compute().deviation();
  }

  /** The chance of exactly this total. */
  chanceOf(total: number): number {
    return this.#compute().chanceOf(requireNumber(total, "A total"));
  }

  /** The chance of this total or a higher one. */
  atLeast(total: number): number {
    return this.#compute().atLeast(requireNumber(total, "A total"));
  }

  /** The chance of this total or a lower one. */
  atMost(total: number): number {
    return this.#compute().atMost(requireNumber(total, "A total"));
  }

  /** The least total that `percent` of rolls, from 0 to 100, do not pass. 50 gives the median. */
  percentile(percent: number): number {
    if (typeof percent !== "number" || !(percent >= 0 && percent <= 100))
      refuse("A percentile", "a number from 0 to 100", percent);
    if (percent === 0) return this.min;
    return percent === 100 ? this.max : this.#compute().quantile(percent / 100);
  }

  /**
   * Every total with its chance, in rising order. Explosions are followed until less than 1e-15 remains, and a
   * total that is too unlikely for floating point is left out.
   */
  chances(): Chance[] {
    return this.#compute().list();
  }

  /** The chances that these dice come out higher than `other`, equal and lower, when both are rolled. */
  against(other: Dice | string): Contest {
    const rival = toDice(other);
    const { expression } = rival;
    // Dice from another copy of this package keep their chances to themselves.
    return this.#compute().against((#statistics in rival ? rival : new Dice(expression)).#compute());
  }

  /** The dice of a critical hit: each is rolled twice, and the numbers count once. `2d6+3` gives `4d6+3`. */
  critical(): Dice {
    const doubled = new Dice(withDiceTwice(this.#expression));
    requireLength(doubled.notation);
    return doubled;
  }

  /** Dice that give what `rule` makes of this total. The same total must always give the same outcome. */
  map(rule: (total: number) => Outcome): Dice {
    requireFunction(rule, "A rule");
    return ruled("map", [this.#expression], 1, ([total]) => rule(total));
  }

  /**
   * Dice that roll these `count` times, and give what `rule` makes of the totals, which it gets in rising order.
   * It serves for pairs, straights and glitches.
   */
  pool(count: number, rule: (totals: number[]) => Outcome): Dice {
    if (!Number.isInteger(count) || count < 1)
      refuse("The count of a pool", "a whole number of at least 1", count);
    if (count > MAX_FACES) exceeded(MAX_FACES, "A pool has at most # dice.");
    requireFunction(rule, "A rule");
    return ruled("pool", [this.#expression], count, rule);
  }

  /** Gives `notation`. */
  toString(): string {
    return this.notation;
  }

  /** Gives `notation`. */
  toJSON(): string {
    return this.notation;
  }

  #compute(): Statistics {
    this.#statistics ??= new Statistics(chancesOf(this.#expression, new WorkLimit()));
    return this.#statistics;
  }

  #computeBounds(): Bounds {
    this.#bounds ??= boundsOf(this.#expression, new WorkLimit());
    return this.#bounds;
  }
}

function requireLength(text: string): void {
  if (text.length > MAX_LENGTH) exceeded(MAX_LENGTH, "The dice are longer than # characters.");
}

const isDice = (value: unknown): value is Dice =>
  typeof value === "object" && value !== null && "expression" in value;

export function toDice(value: Dice | string): Dice {
  return isDice(value) ? value : dice(value);
}

function ruled(
  name: Rule["name"],
  operands: Expression[],
  times: number,
  rule: (totals: number[]) => Outcome,
) {
  const depth = withinRule(
    operands.reduce((most, each) => Math.max(most, each.kind === "rule" ? each.depth : 0), 0),
  );
  const apply = (totals: number[]) => {
    const outcome = rule(totals);
    if (isDice(outcome)) return outcome.expression;
    if (typeof outcome === "boolean" || Number.isFinite(outcome))
      return constant(requireExact(Number(outcome)));
    return refuse("What a rule gives", "a finite number, true, false or dice", outcome);
  };
  const made = new Dice({ kind: "rule", name, operands, times, depth, apply });
  requireLength(made.notation);
  return made;
}
