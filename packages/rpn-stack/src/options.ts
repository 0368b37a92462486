import { invalidArgument, quote } from "./rpn-error.js";

/** How to read and run a text. Going past a limit is a `limit-exceeded` error. */
export interface RpnOptions {
  /** `postfix` by default. */
  readonly notation?: "postfix" | "infix" | undefined;
  /** Reads `3,5` as 3.5. In infix, arguments are then separated by `;`, or by a comma and a space. */
  readonly decimalComma?: boolean | undefined;
  /** Computes in floating point, which gives `2 sqrt` a value. A result is the decimal that its double prints as. */
  readonly float?: boolean | undefined;
  /** The longest text, read or written: 20 million characters by default, from 16 to 100 million. */
  readonly maxLength?: number | undefined;
  /** The most digits in a numerator or a denominator: 500,000 by default, from 16 to 100 million. */
  readonly maxDigits?: number | undefined;
  /** The most work: 10 million steps by default, at least 16. A token is a step; work on big numbers is many. */
  readonly maxSteps?: number | undefined;
}

export type Settings = { readonly [Name in keyof RpnOptions]-?: NonNullable<RpnOptions[Name]> };

const DEFAULTS: Settings = {
  notation: "postfix",
  decimalComma: false,
  float: false,
  maxLength: 2e7,
  maxDigits: 5e5,
  maxSteps: 1e7,
};

/** Checks a caller's options and fills in the rest. `fixed` holds those that the function leaves no choice in. */
export function toSettings(options?: RpnOptions, fixed?: Partial<Settings>): Settings {
  if (options === undefined && !fixed) return DEFAULTS;
  const settings: Record<string, unknown> = { ...DEFAULTS, ...fixed };
  for (const [name, value] of Object.entries(requireObject(options, "options"))) {
    if (!Object.hasOwn(DEFAULTS, name)) throw invalidArgument(`Unknown option ${quote(name)}.`);
    if (value === undefined || value === settings[name]) continue;
    const wanted = fixed && name in fixed ? settings[name] : demandOn(name, value);
    if (wanted !== undefined) throw invalidArgument(`The ${name} option must be ${wanted}.`);
    settings[name] = value;
  }
  return settings as Settings;
}

/** What an option must be, when a value other than its default is not that. */
function demandOn(name: string, value: unknown): string | undefined {
  if (name === "notation") return value === "infix" ? undefined : "postfix or infix";
  if (!name.startsWith("max")) return value === true ? undefined : "true or false";
  // Safe integers, which have up to 16 digits, are never measured. Engines bound strings and bigints.
  const most = name === "maxSteps" ? Infinity : 1e8;
  return typeof value === "number" && value >= 16 && value <= most
    ? undefined
    : `a number from 16 to ${most}`;
}

/** An argument that was left out counts as an empty object. */
export function requireObject<Shape extends object>(value: Shape | undefined, name: string): Shape {
  if (value === undefined) return {} as Shape;
  if (typeof value === "object" && value !== null && !(Symbol.iterator in value)) return value;
  throw invalidArgument(`The ${name} must be a plain object.`);
}
