import { CHARACTERS_PER_STEP, Context } from "./context.js";
import { divide as divideWithinLimits } from "./numbers/cost.js";
import {
  add,
  compare,
  denominatorOf,
  divide,
  type Exact,
  Fraction,
  fromTerms,
  multiply,
  numeratorOf,
  round,
  subtract,
} from "./numbers/exact.js";
import { format, withPoint } from "./numbers/format.js";
import { type Integer, narrow } from "./numbers/integer.js";
import { parseNumber } from "./numbers/parse-number.js";
import { powerOfTen } from "./numbers/power.js";
import { toNumber } from "./numbers/to-number.js";
import { toSettings } from "./options.js";
import { describe, invalidArgument } from "./rpn-error.js";

const MOST_PLACES = 100_000;

/** For reading one value, which may be the saved result of any amount of work. */
const MOST_STEPS = 10_000_000;

const FIXED: PropertyDescriptor = { writable: false, configurable: false };

/** What can stand for a rational. A `number` means the decimal that it prints as: 0.1 is one tenth. */
export type RationalLike = number | bigint | string | Pick<Rational, "numerator" | "denominator">;

/**
 * An exact fraction of any size, in lowest terms. Frozen; equal values have equal fields.
 * Compute with its methods, as JavaScript's `+` joins it as text. They have no limit on size or work, and refuse an operand as
 * the constructor would.
 */
export class Rational {
  /** Carries the sign. A `number` when it is a safe integer, else a `bigint`. */
  readonly numerator: number | bigint;
  /** Positive, and 1 for an integer. A `number` when it is a safe integer, else a `bigint`. */
  readonly denominator: number | bigint;

  /**
   * Text is read as in an expression: `12`, `-0.5`, `1e-3`, `1/3`. `new Rational(1, 3)` is one third too.
   * @throws {@link RpnError} `invalid-argument` for what is not a finite number; `division-by-zero`;
   * `limit-exceeded` for a text of over 500,000 digits, or two terms to reduce of over about 38,000 each.
   */
  constructor(value: RationalLike, divisor?: RationalLike) {
    const exact = divisor === undefined ? toExact(value) : divide(toExact(value), toExact(divisor));
    this.numerator = numeratorOf(exact);
    this.denominator = denominatorOf(exact);
    // A subclass has yet to add its own fields, so there only the terms are fixed.
    if (new.target === Rational) Object.freeze(this);
    else Object.defineProperties(this, { numerator: FIXED, denominator: FIXED });
  }

  /** The sum. */
  add(other: RationalLike): Rational {
    return new Rational(add(toExact(this), toExact(other)));
  }

  /** The difference. */
  subtract(other: RationalLike): Rational {
    return new Rational(subtract(toExact(this), toExact(other)));
  }

  /** The product. */
  multiply(other: RationalLike): Rational {
    return new Rational(multiply(toExact(this), toExact(other)));
  }

  /**
   * The exact quotient.
   * @throws {@link RpnError} `division-by-zero`.
   */
  divide(other: RationalLike): Rational {
    return new Rational(divide(toExact(this), toExact(other)));
  }

  /** -1, 0 or 1, as this is below, equal to or above `other`. */
  compare(other: RationalLike): number {
    return compare(toExact(this), toExact(other));
  }

  /**
   * The nearest decimal of so many places. A half goes away from zero.
   * @throws {@link RpnError} `invalid-argument` unless `places` is an integer from 0 to 100,000.
   */
  round(places = 0): Rational {
    return new Rational(scaled(this, places), powerOfTen(places));
  }

  /** Rounds like {@link Rational.round}, and writes every place: `2.50`. */
  toFixed(places = 0): string {
    return withPoint(scaled(this, places), places);
  }

  /** The nearest `number`, however long the terms; `Infinity` beyond the largest. */
  toNumber(): number {
    return toNumber(this);
  }

  /** An integer, else a finite decimal, else a fraction: `28`, `8.4`, `1/3`. It reads back as the same value. */
  toString(): string {
    return format(toExact(this));
  }

  /** The same text as {@link Rational.toString}, since a JSON number would lose digits. */
  toJSON(): string {
    return this.toString();
  }

  /** Makes `Number(a)` and `a < b` work on the nearest numbers, where they would otherwise work on text. */
  [Symbol.toPrimitive](hint: string): number | string {
    return hint === "number" ? this.toNumber() : this.toString();
  }
}

/**
 * A value that has been through floating point, held as the decimal that its double prints as. As a variable it stays
 * approximate, and exact arithmetic refuses it as `inexact`. Its own methods give plain rationals.
 */
export class Approximation extends Rational {
  /** Tells it from an exact value. */
  readonly approximate = true;

  /** @throws {@link RpnError} `invalid-argument` for what is not a finite number. */
  constructor(value: number) {
    super(value);
    Object.freeze(this);
  }
}

export const isApproximation = (value: unknown): boolean =>
  (value as Partial<Approximation> | undefined)?.approximate === true;

function scaled(value: Rational, places: number): Integer {
  if (Number.isInteger(places) && places >= 0 && places <= MOST_PLACES) {
    return round(multiply(toExact(value), powerOfTen(places)));
  }
  throw invalidArgument(
    `The number of places must be a whole number from 0 to ${MOST_PLACES.toLocaleString("en")}, not ${describe(places)}.`,
  );
}

const isInteger = (term: unknown): term is Integer => typeof term === "bigint" || Number.isSafeInteger(term);

/** Checks a caller's value. */
export function toExact(value: RationalLike, context?: Context): Exact {
  // `|| 0` is for -0.
  if (Number.isSafeInteger(value)) return (value as number) || 0;
  if (typeof value === "bigint") return narrow(value);
  // Our own are known to be in lowest terms. Those of another copy of this package are read by their fields.
  if (value instanceof Fraction || value instanceof Rational)
    return fromTerms(value.numerator, value.denominator);

  context ??= new Context("", toSettings({ maxSteps: MOST_STEPS }));
  if (typeof value === "string" || typeof value === "number") {
    // A number's point is never one of thousands.
    const text = typeof value === "number" ? value.toExponential() : value.trim();
    context.spend(text.length / CHARACTERS_PER_STEP);
    const parsed = parseNumber(text, context);
    if (parsed !== undefined) return parsed;
  } else if (isInteger(value?.numerator) && isInteger(value.denominator) && value.denominator) {
    return divideWithinLimits(context, toExact(value.numerator), toExact(value.denominator));
  }
  throw context.error("invalid-argument", `The value must be a finite number, not ${describe(value)}.`);
}
