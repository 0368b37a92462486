import { CONSTANTS, parseVariables, type Rational, type RpnOptions } from "@rpn/stack";
import type { Values } from "../../command.js";
import { messageOf, UsageError } from "../../errors.js";
import { encodingOption, wholeNumberIn } from "../../options.js";

export const MOST_PLACES = 100_000;

export const FLAGS = {
  infix: { help: "Read ordinary notation: (1 + 2) * max(3, 4)" },
  to: { choices: ["infix", "postfix"], help: "Rewrite in that notation, from the other" },
  var: { value: "NAME=NUMBER", multiple: true, help: "Give a variable its value (repeatable)" },
  trace: { help: "Show the stack after each token" },
  stack: { help: "Print all that is left on the stack, bottom first" },
  float: { help: "Compute in floating point, as 2 sqrt needs" },
  places: { value: "N", read: wholeNumberIn(0, MOST_PLACES), help: "Round results to N decimal places" },
  "decimal-comma": { help: "Read 3,5 as 3.5" },
  json: { help: "Print one line of JSON for each expression, errors included" },
  ...encodingOption("standard input"),
  "max-length": {
    value: "N",
    read: wholeNumberIn(16, 1e8),
    help: "The longest expression (100000 characters)",
  },
  "max-digits": { value: "N", read: wholeNumberIn(16, 1e8), help: "The longest number (500000 digits)" },
  "max-steps": {
    value: "N",
    read: wholeNumberIn(16),
    help: "The most work on one expression (1000000 steps)",
  },
} as const;

type Flags = Values<typeof FLAGS>;

/** What the command line asks for, checked and in the library's terms. */
export interface Request {
  readonly flags: Flags;
  readonly options: RpnOptions;
  /** Those of `--var`. */
  readonly given: Readonly<Record<string, Rational>>;
  /** Those, and the constants whose names they leave free. */
  readonly variables: Readonly<Record<string, Rational>>;
  readonly places: number | undefined;
  /** Writes a result as the flags ask. */
  readonly format: (value: Rational) => string;
}

export function toRequest(flags: Flags): Request {
  refuseConflicts(flags);
  const options: RpnOptions = {
    notation: flags.infix || flags.to === "postfix" ? "infix" : "postfix",
    float: flags.float,
    decimalComma: flags["decimal-comma"],
    maxLength: flags["max-length"],
    maxDigits: flags["max-digits"],
    maxSteps: flags["max-steps"],
  };
  const { places } = flags;
  const format = (value: Rational) =>
    places === undefined ? `${flags.float ? value.toNumber() : value}` : value.toFixed(places);
  const given = toVariables(flags.var, options);
  return { flags, options, given, variables: { ...CONSTANTS, ...given }, places, format };
}

function refuseConflicts(flags: Flags): void {
  if (!flags.to) return;
  if (flags.infix && flags.to === "infix")
    throw new UsageError("--to infix reads postfix, so --infix does not apply.");
  const unused = (["trace", "stack", "float", "places"] as const).find(
    (name) => flags[name] || flags[name] === 0,
  );
  if (unused || flags.var.length > 0) {
    throw new UsageError(`--to computes nothing, so --${unused ?? "var"} does not apply.`);
  }
}

function toVariables(assignments: readonly string[], options: RpnOptions): Record<string, Rational> {
  try {
    return parseVariables(assignments, options);
  } catch (error) {
    throw new UsageError(`--var ${messageOf(error)}`, { cause: error });
  }
}
