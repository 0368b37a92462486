import { CONSTANTS, evaluate, type Rational, RpnError, type RpnOptions } from "@rpn/stack";
import { optionalWholeNumber } from "../../arguments.js";
import type { Values } from "../../command.js";
import { UsageError } from "../../errors.js";
import { warnOfThousands } from "./thousands.js";

export const FLAGS = {
  infix: { help: "Read ordinary notation: (1 + 2) * max(3, 4)" },
  to: { choices: ["infix", "postfix"], help: "Rewrite in that notation, from the other" },
  var: { value: "NAME=NUMBER", multiple: true, help: "Give a variable its value (repeatable)" },
  trace: { help: "Show the stack after each token" },
  stack: { help: "Print all that is left on the stack, bottom first" },
  float: { help: "Compute in floating point, as 2 sqrt needs" },
  places: { value: "N", help: "Round results to N decimal places" },
  "decimal-comma": { help: "Read 3,5 as 3.5" },
  json: { help: "Print one line of JSON for each expression, errors included" },
  "max-length": { value: "N", help: "The longest expression (20000000 characters)" },
  "max-digits": { value: "N", help: "The longest number (500000 digits)" },
  "max-steps": { value: "N", help: "The most work on one expression (10000000 steps)" },
} as const;

export const MOST_PLACES = 100_000;

type Flags = Values<typeof FLAGS>;

/** What the command line asks for, checked and in the library's terms. */
export interface Request {
  readonly flags: Flags;
  readonly options: RpnOptions;
  /** Those of `--var`, and the constants whose names they leave free. */
  readonly variables: Readonly<Record<string, Rational>>;
  readonly places: number | undefined;
  /** Writes a result as the flags ask. */
  readonly format: (value: Rational) => string;
}

export function toRequest(flags: Flags): Request {
  refuseConflicts(flags);
  const limit = (name: `max-${"length" | "digits" | "steps"}`, most?: number) =>
    optionalWholeNumber(flags[name], `--${name}`, 16, most);
  const options: RpnOptions = {
    notation: flags.infix || flags.to === "postfix" ? "infix" : "postfix",
    float: flags.float,
    decimalComma: flags["decimal-comma"],
    maxLength: limit("max-length", 1e8),
    maxDigits: limit("max-digits", 1e8),
    maxSteps: limit("max-steps"),
  };
  const places = optionalWholeNumber(flags.places, "--places", 0, MOST_PLACES);
  const format = (value: Rational) =>
    places === undefined ? `${flags.float ? value.toNumber() : value}` : value.toFixed(places);
  return { flags, options, variables: { ...CONSTANTS, ...toVariables(flags.var, options) }, places, format };
}

function refuseConflicts(flags: Flags): void {
  if (!flags.to) return;
  if (flags.infix && flags.to === "infix")
    throw new UsageError("--to infix reads postfix, so --infix does not apply.");
  const unused = (["trace", "stack", "float", "places"] as const).find((name) => flags[name]);
  if (unused || flags.var.length > 0) {
    throw new UsageError(`--to computes nothing, so --${unused ?? "var"} does not apply.`);
  }
}

function toVariables(assignments: readonly string[], options: RpnOptions): Record<string, Rational> {
  const variables = new Map<string, Rational>();
  for (const assignment of assignments) {
    const [, name, value] = /^\s*\$?([^=\s]+)\s*=(.*)$/s.exec(assignment) ?? [];
    if (name === undefined) throw new UsageError(`--var takes NAME=NUMBER, not "${assignment}".`);
    if (variables.has(name)) throw new UsageError(`--var ${name} is given twice.`);
    if (!isName(name)) throw new UsageError(`--var ${assignment}: A name is made of letters, digits and _.`);
    warnOfThousands(value, options, `--var ${name}: `);
    try {
      // Through the evaluator, which reads the number under the same options.
      variables.set(name, evaluate(`$${name}`, { [name]: value }, { ...options, notation: "postfix" }));
    } catch (error) {
      if (!(error instanceof RpnError)) throw error;
      throw new UsageError(`--var ${assignment}: ${error.reason}`);
    }
  }
  return Object.fromEntries(variables);
}

/** Whether a variable can have this name. The evaluator knows, and is asked. */
export function isName(name: string): boolean {
  try {
    evaluate(`$${name}`, { [name]: 0 }, {});
    return true;
  } catch {
    return false;
  }
}
