import { type Bounds, boundsOf } from "./bounds.js";
import { type Chance, type Contest, Statistics } from "./chances/statistics.js";
import { refuse, requireFunction, requireNumber, requireWhole } from "./checks.js";
import { DiceError } from "./dice-error.js";
import { requireLength, WorkLimit } from "./limits.js";
import { parse } from "./notation/parse.js";
import { type RandomSource, type RollOptions, randomFrom } from "./random.js";
import { Roll, RollLog } from "./rolling/roll.js";
import { criticalOf } from "./rules/critical-source.js";
import { areNumbers } from "./rules/outcomes.js";
import { hasSource, readOutcome, SOURCE } from "./rules/read-outcome.js";
import { rollSource } from "./rules/roll-source.js";
import { type Hand, handOf, keeping, ruleOf, type Source, sumOfHand, written } from "./rules/source.js";
import { chancesOfSource } from "./rules/source-chances.js";
import { compare, fromKey, keyOf, lent, totalKeyOf, type Value } from "./rules/values.js";

/**
 * What a rule gives, besides {@link again}: a total, or dice to roll next. On its own, `true` is the total 1, and `false`
 * 0. A label that reads as dice, such as `"2d6"`, is refused. A rule that leads back to itself needs this as its return type.
 */
export type Outcome<Total = number> = Total | (number extends Total ? boolean : never) | Dice<Total>;

/** What dice come to if their rule gives `Given`. */
export type TotalOf<Given> = Given extends { rollTotal(): infer Total }
  ? Total
  : Given extends number | boolean
    ? number
    : Exclude<Given, symbol>;

/** What faces add up to: a number, or an object with a number for each of their parts. */
export type SumOf<Face> = [Face] extends [number]
  ? number
  : {
      readonly [Name in Face extends infer Each ? (Each extends object ? keyof Each : never) : never]: number;
    };

/** Dice of any total, or their notation. */
export type Rollable = string | { readonly notation: string; rollTotal(): unknown };

/**
 * Reads dice such as `2d6+3`, `4d6kh3` or `{1d8!, 1d6!}kh1`. `values` has the numbers for any names in the text,
 * as in `1d8 + STR`. A name is letters, digits and `_`, and starts with no digit.
 *
 * Spaces may stand around operators, commas and the `d`, and before keep and drop, but before no other modifier. Each modifier is
 * given once. `!=` is `<>` after `r` or `f`, but `1d6!=3` explodes on 3. Dashes, `×` and `÷` are read as `-`, `*` and `/`. A divisor
 * must be always above 0 or always below it. A comment after `#` or `//` cannot start with a digit, a bracket or dice, since
 * other rollers repeat or divide with those.
 *
 * No chance is computed until one is asked for.
 * @throws {@link DiceError} `bad-notation`, `unsupported-notation`, `unknown-name`, `endless-roll`,
 * `limit-exceeded`, `invalid-argument`.
 */
export function dice(text: string, values?: Readonly<Record<string, number | undefined>>): Dice {
  return new Dice(written(parse(text, values, true)));
}

/**
 * Reads dice that were stored, and so can no longer be corrected. It is `dice`, except that notation which cannot be
 * what was meant, such as `3d6>=10`, rolls as it is written. `dice` reads the result's `notation` as the same dice.
 * @throws {@link DiceError} as `dice` does.
 */
export function loadDice(text: string, values?: Readonly<Record<string, number | undefined>>): Dice {
  return new Dice(written(parse(text, values, false)));
}

/**
 * Dice to roll and to ask about: a frozen value, made by `dice`. The first question about chances computes them
 * all, or throws a `DiceError` with the code `limit-exceeded` or `endless-roll`, and later questions reuse them. A
 * chance is from 0 to 1. A `Total` may be any {@link Value}, but only numbers have a mean, bounds and an order to
 * ask about: for others, those members throw `invalid-argument`.
 */
export class Dice<Total = number> {
  /**
   * The dice in their usual spelling, which `dice` reads back: `d8 + STR - 1` may be `1d8+2`. Dice that were made in
   * code have no notation, and show as `map(1d20)`, which cannot be read back.
   */
  readonly notation: string;
  /** @internal */
  declare readonly [SOURCE]: Source;
  readonly #source: Source;
  #statistics: Statistics | undefined;
  #bounds: Bounds | undefined;

  /** @internal */
  constructor(source: Source) {
    this.notation = source.notation;
    this.#source = source;
    // A member with a computed name would keep the class in every bundle, used or not.
    Object.defineProperty(this, SOURCE, { value: source });
    Object.freeze(this);
  }

  /**
   * Rolls the dice, and keeps every face. Of the tries that a rule turns down with `again`, it keeps the first 20.
   * @throws {@link DiceError} `invalid-argument`; `limit-exceeded` past 100,000 throws.
   */
  roll(options?: RollOptions): Roll<Total> {
    const log = new RollLog();
    const random = options === undefined ? Math.random : randomFrom(options);
    return new Roll(this.notation, rollSource(this.#source, random, log) as Total, log);
  }

  /** The same as `roll({ random }).total`, but quicker, as it keeps no faces. */
  rollTotal(random: RandomSource = Math.random): Total {
    return rollSource(this.#source, random) as Total;
  }

  /**
   * No total is lower. It needs no chances, except for unique dice and those made in code. A few mixtures never reach `min`
   * or `max`: keeping among dice whose number varies (`2d6!kl1`), and `abs` or a group's target on totals with gaps.
   */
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

  /** The chance of a total that passes a test. */
  chanceOf(test: (total: Total) => boolean): number;
  /** The chance of exactly this total. A pool's faces may be listed in any order. */
  chanceOf(total: Total): number;
  chanceOf(total: unknown): number {
    if (typeof total === "function") return this.map((each) => Boolean(total(each))).chanceOf(1);
    const isLabel =
      typeof total === "string" && Number.isNaN(Number(total)) && this.#source.kind !== "written";
    if (!isLabel && (this.#statistics || areNumbers(chancesOfSource(this.#source))))
      return this.#compute().chanceOf(requireNumber(total, "A total"));
    const asked = totalKeyOf(total, "A total");
    const key =
      this.#source.kind === "hand" && Array.isArray(total)
        ? keyOf((fromKey(asked) as Value[]).toSorted(compare))
        : asked;
    return this.chanceOf((each) => keyOf(each) === key);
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
   * Every total with its chance, in rising order. Explosions and endless procedures are followed until less than 1e-15 remains, and a
   * total that is too unlikely for floating point is left out.
   */
  chances(): Chance<Total>[] {
    const { totals, chances } = chancesOfSource(this.#source);
    const mass = chances.reduce((sum, chance) => sum + chance);
    const list = totals.map((total, index) => ({ total: lent(total), chance: chances[index] / mass }));
    return list.sort((a, b) => compare(a.total, b.total)) as Chance<Total>[];
  }

  /** The chances that these dice come out higher than `other`, equal and lower, when both are rolled. */
  against(other: Dice | string): Contest {
    const rival = toDice(other);
    const source = rival[SOURCE];
    // Dice from another copy of this package keep their chances to themselves.
    return this.#compute().against((#statistics in rival ? rival : new Dice(source)).#compute());
  }

  /** The dice of a critical hit: each is rolled twice, and the numbers count once. `2d6+3` gives `4d6+3`. */
  critical(): Dice<Total> {
    const doubled = new Dice<Total>(criticalOf(this.#source));
    requireLength(doubled.notation);
    return doubled;
  }

  /**
   * Dice that give what `rule` makes of this total. The same total must always give the same {@link Outcome}. A list that
   * the rule gets is its own to change, and an object is frozen.
   */
  map<Given extends Value | symbol>(rule: (total: Total) => Given): Dice<TotalOf<Given>> {
    requireFunction(rule, "A rule");
    const name = this.#source.kind === "hand" ? "pool" : "map";
    return new Dice(ruleOf(name, [this.#source], ([total], self) => readOutcome(rule(total as Total), self)));
  }

  /** A pool of `count` of these, from 0, whose faces are their totals. */
  pool(count: number): Pool<Total>;
  /** The same as `pool(count).map(rule)`. It serves for pairs, straights and glitches. */
  pool<Given extends Value | symbol>(count: number, rule: (totals: Total[]) => Given): Dice<TotalOf<Given>>;
  pool(count: number, rule?: (totals: Total[]) => Value | symbol): Rollable {
    const pool = new Pool<Total>(handOf([{ count, die: this.#source }]));
    return rule === undefined ? pool : pool.map(rule);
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
    if (this.#statistics) return this.#statistics;
    const outcomes = chancesOfSource(this.#source);
    if (!areNumbers(outcomes)) {
      const other = keyOf(outcomes.totals.find((total) => typeof total !== "number"));
      const advice = "Ask chanceOf or chances, or use map to make a number of it";
      throw new DiceError(
        "invalid-argument",
        `This question needs numbers, but the dice can give ${other}. ${advice}.`,
      );
    }
    this.#statistics = new Statistics(outcomes);
    return this.#statistics;
  }

  #computeBounds(): Bounds {
    if (this.#source.kind === "written") {
      this.#bounds ??= boundsOf(this.#source.expression, new WorkLimit());
      return this.#bounds;
    }
    const { totals } = this.#compute();
    return { min: totals[0], max: totals[totals.length - 1] };
  }
}

/**
 * Dice or cards whose total is the list of their faces, in rising order: labels go by their character codes, and objects by
 * their parts in the order of their names. Made by `pool` and `draw`. It may be empty.
 */
export class Pool<Face = number> extends Dice<Face[]> {
  /** The pool with only its `count` highest faces, or all if it has no more. They must be numbers. */
  highest(this: Pool, count: number): Pool {
    const hand = handIn(this);
    return new Pool(keeping(hand, hand.skipped, keptOf(hand, count)));
  }

  /** The pool with only its `count` lowest faces, or all if it has no more. They must be numbers. */
  lowest(this: Pool, count: number): Pool {
    const hand = handIn(this);
    const kept = keptOf(hand, count);
    return new Pool(keeping(hand, hand.skipped + hand.kept - kept, kept));
  }

  /** Adds the faces up. Objects are added part by part, and a part that is `true` counts 1. */
  sum(): Dice<SumOf<Face>> {
    return new Dice(sumOfHand(handIn(this)));
  }
}

const keptOf = ({ kept }: Hand, count: number) => Math.min(kept, requireWhole(count, "The count to keep"));

export function handIn(pool: unknown): Hand {
  const source = hasSource(pool) ? pool[SOURCE] : undefined;
  return source?.kind === "hand" ? source : refuse("A pool", 'made by pool or draw, as in pool("5d6")', pool);
}

export const toDice = (value: Rollable): Dice => (hasSource(value) ? (value as Dice) : dice(value as string));
