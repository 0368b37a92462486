import { quote, RpnError } from "./rpn-error.js";

/** How to read and run a text. Going past a limit is a `limit-exceeded` error. */
export interface Options {
  /** `postfix` by default. */
  readonly notation?: "postfix" | "infix" | undefined;
  /** Reads `3,5` as 3.5. In infix, a function's arguments are then separated by `;`. */
  readonly decimalComma?: boolean | undefined;
  /** Computes in floating point, which gives `2 sqrt` a value. A result is the decimal that its double prints as. */
  readonly float?: boolean | undefined;
  /** The longest text, read or written: 20 million characters by default, from 16 to 100 million. */
  readonly maxLength?: number | undefined;
  /** The most digits in a numerator or a denominator: 500,000 by default, from 16 to 100 million. */
  readonly maxDigits?: number | undefined;
  /** The most work: 5 million steps by default, at least 16. A token is a step; work on big numbers is many. */
  readonly maxSteps?: number | undefined;
}

export type Settings = { readonly [Name in keyof Options]-?: NonNullable<Options[Name]> };

const DEFAULTS: Settings = {
  notation: "postfix",
  decimalComma: false,
  float: false,
  maxLength: 2e7,
  maxDigits: 5e5,
  maxSteps: 5e6,
};

/** Checks a caller's options and fills in the rest. `fixed` holds those that the function leaves no choice in. */
export function toSettings(options?: Options, fixed?: Partial<Settings>): Settings {
  if (options === undefined && fixed === undefined) return DEFAULTS;
  const settings: Record<string, unknown> = { ...DEFAULTS, ...fixed };
  for (const [name, value] of Object.entries(requireObject(options, "options"))) {
    if (!Object.hasOwn(DEFAULTS, name))
      throw new RpnError("invalid-argument", `Unknown option ${quote(name)}.`);
    if (value === undefined || value === settings[name]) continue;
    const wanted = fixed && name in fixed ? `${settings[name]} here` : unmetDemand(name, value);
    if (wanted) throw new RpnError("invalid-argument", `The ${name} option must be ${wanted}.`);
    settings[name] = value;
  }
  return settings as Settings;
}

function unmetDemand(name: string, value: unknown): string | false {
  if (name === "notation") return value !== "infix" && "postfix or infix";
  if (!name.startsWith("max")) return value !== true && "true or false";
  // Safe integers, which have up to 16 digits, are never measured. Engines bound strings and bigints.
  const most = name === "maxSteps" ? Infinity : 1e8;
  return !(typeof value === "number" && value >= 16 && value <= most) && `a number from 16 to ${most}`;
}

const NOTHING = {};

/** An argument that was left out counts as an empty object. */
export function requireObject<Shape extends object>(value: Shape = NOTHING as Shape, name: string): Shape {
  if (typeof value === "object" && value !== null && !(Symbol.iterator in value)) return value;
  throw new RpnError("invalid-argument", `The ${name} must be a plain object.`);
}
