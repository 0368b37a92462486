import { describe, invalidArgument, quote } from "./rpn-error.js";

/** How to read and run a text. Going past a limit is a `limit-exceeded` error. */
export interface RpnOptions {
  /** `postfix` by default. */
  readonly notation?: "postfix" | "infix" | undefined;
  /** Reads `3,5` as 3.5, and refuses `1.000`, which could be a thousand. In infix, arguments are then separated by `;`, or by a comma and a space. */
  readonly decimalComma?: boolean | undefined;
  /**
   * Computes on IEEE 754 doubles in the written order, which gives `2 sqrt` a value. A result is the decimal that its double
   * prints as. `div` agrees with `mod`, and `quo` with `rem`: `1 0.1 div` is 10 and `1 0.1 mod` is 0.
   */
  readonly float?: boolean | undefined;
  /** The longest text, read or written: 100,000 characters by default, from 16 to 100 million. */
  readonly maxLength?: number | undefined;
  /** The most digits in a numerator or a denominator: 500,000 by default, from 16 to 100 million. */
  readonly maxDigits?: number | undefined;
  /**
   * The most work: a million steps by default, at least 16. A token is a step, and a few more if it must be kept in memory.
   * Work on big numbers is many, counted before it is done. What each kind of work counts for may change between versions.
   */
  readonly maxSteps?: number | undefined;
}

export type Settings = { readonly [Name in keyof RpnOptions]-?: NonNullable<RpnOptions[Name]> };

const DEFAULTS: Settings = {
  notation: "postfix",
  decimalComma: false,
  float: false,
  maxLength: 100_000,
  maxDigits: 500_000,
  maxSteps: 1_000_000,
};

/** The options that take one of a few values. */
const CHOICES = {
  notation: ["postfix", "infix"],
  decimalComma: [true, false],
  float: [true, false],
};

/** Safe integers, which have up to 16 digits, are never measured. */
const LOWEST_LIMIT = 16;

/** The highest that each limit may be. Engines bound the length of strings and bigints. */
const HIGHEST_LIMITS = { maxLength: 100_000_000, maxDigits: 100_000_000, maxSteps: Infinity };

const isOption = (name: string): name is keyof Settings => Object.hasOwn(DEFAULTS, name);
const isLimit = (name: string): name is keyof typeof HIGHEST_LIMITS => Object.hasOwn(HIGHEST_LIMITS, name);

/**
 * Checks a caller's options and fills in the rest. `fixed` holds those that the function leaves no choice in, and `own`
 * names one more that it takes, and checks itself.
 */
export function toSettings(options?: RpnOptions, fixed?: Partial<Settings>, own?: string): Settings {
  if (options === undefined && !fixed) return DEFAULTS;
  requireObject(options, "options");
  const settings: Record<string, unknown> = { ...DEFAULTS, ...fixed };
  for (const [name, value] of Object.entries(options ?? {})) {
    if (name === own) continue;
    if (!isOption(name)) {
      const known = [...Object.keys(DEFAULTS), ...(own ? [own] : [])].join(", ");
      throw invalidArgument(`Unknown option ${quote(name)}.`, `The options are ${known}.`);
    }
    if (value === undefined) continue;
    if (fixed && name in fixed) requireFixed(name, value, fixed[name]);
    else if (isLimit(name)) requireLimit(name, value, HIGHEST_LIMITS[name]);
    else requireChoice(name, value, CHOICES[name]);
    settings[name] = value;
  }
  return settings as Settings;
}

function requireFixed(name: string, value: unknown, only: unknown): void {
  if (value === only) return;
  throw invalidArgument(`For this function, the ${name} option must be ${describe(only)} or left out.`);
}

function requireLimit(name: string, value: unknown, highest: number): void {
  if (typeof value === "number" && value >= LOWEST_LIMIT && value <= highest) return;
  const range = highest === Infinity ? "up" : `to ${highest.toLocaleString("en")}`;
  throw invalidArgument(
    `The ${name} option must be a number from ${LOWEST_LIMIT} ${range}, not ${describe(value)}.`,
  );
}

function requireChoice(name: string, value: unknown, choices: readonly unknown[]): void {
  if (choices.includes(value)) return;
  throw invalidArgument(
    `The ${name} option must be ${choices.map(describe).join(" or ")}, not ${describe(value)}.`,
  );
}

/** Admits an argument that was left out. An array or a `Map` is refused, as its entries would be ignored. */
export function requireObject(value: unknown, name: string): void {
  if (value === undefined || (typeof value === "object" && value !== null && !(Symbol.iterator in value)))
    return;
  throw invalidArgument(`The ${name} must be a plain object, not ${describe(value)}.`);
}
