import { invalidArgument, quote } from "./rpn-error.js";
import type { RpnVariables } from "./variables.js";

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

/** What the options that are not limits may be. No variable can hold any of these. */
const CHOICES: Record<string, unknown[] | undefined> = {
  notation: ["postfix", "infix"],
  decimalComma: [true, false],
  float: [true, false],
};

/** Checks a caller's options and fills in the rest. `fixed` holds those that the function leaves no choice in. */
export function toSettings(options?: RpnOptions, fixed?: Partial<Settings>): Settings {
  if (options === undefined && !fixed) return DEFAULTS;
  const settings: Record<string, unknown> = { ...DEFAULTS, ...fixed };
  requireObject(options, "options");
  for (const [name, value] of Object.entries(options ?? {})) {
    if (!Object.hasOwn(DEFAULTS, name)) {
      throw invalidArgument(
        `Unknown option ${quote(name)}. The options are ${Object.keys(DEFAULTS).join(", ")}.`,
      );
    }
    if (value === undefined) continue;
    const choices = fixed && name in fixed ? [settings[name]] : CHOICES[name];
    // Safe integers, which have up to 16 digits, are never measured. Engines bound strings and bigints.
    const most = name === "maxSteps" ? Infinity : 1e8;
    if (!(choices?.includes(value) ?? (typeof value === "number" && value >= 16 && value <= most))) {
      throw invalidArgument(
        `The ${name} option must be ${choices?.join(" or ") ?? `a number from 16 to ${most}`}.`,
      );
    }
    settings[name] = value;
  }
  return settings as Settings;
}

const holdsOptions = (variables: RpnVariables) =>
  Object.keys(DEFAULTS).some((name) => CHOICES[name]?.includes(variables[name]) ?? name in variables);

/** The settings of a call that takes variables, then options. Refuses options in the place of the variables. */
export function settingsAfter(variables?: RpnVariables, options?: RpnOptions): Settings {
  requireObject(variables, "variables");
  if (variables && !options && holdsOptions(variables)) {
    throw invalidArgument("The options go third: (text, {}, options).");
  }
  return toSettings(options);
}

/** Admits an argument that was left out. */
export function requireObject(value: unknown, name: string): void {
  if (value !== undefined && (typeof value !== "object" || !value || Symbol.iterator in value)) {
    throw invalidArgument(`The ${name} must be a plain object.`);
  }
}
