import { evaluate, type Rational, RpnError, type RpnOptions, type RpnVariables } from "@rpn/stack";
import { optionalWholeNumber } from "../../arguments.js";
import type { Values } from "../../command.js";
import { UsageError } from "../../errors.js";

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

type Flags = Values<typeof FLAGS>;

/** What the command line asks for, checked and in the library's terms. */
export interface Request {
  readonly flags: Flags;
  readonly options: RpnOptions;
  readonly variables: RpnVariables;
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
  const places = optionalWholeNumber(flags.places, "--places", 0, 100_000);
  const format = (value: Rational) =>
    places === undefined ? `${flags.float ? value.toNumber() : value}` : value.toFixed(places);
  return { flags, options, variables: toVariables(flags.var, options), format };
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

function toVariables(assignments: readonly string[], options: RpnOptions): RpnVariables {
  const variables = new Map<string, Rational>();
  for (const assignment of assignments) {
    const [, name, value] = /^\s*\$?([^=\s]+)\s*=(.*)$/s.exec(assignment) ?? [];
    if (name === undefined) throw new UsageError(`--var takes NAME=NUMBER, not "${assignment}".`);
    if (variables.has(name)) throw new UsageError(`--var ${name} is given twice.`);
    try {
      // Through the evaluator, which knows what a name is, and reads the number under the same options.
      variables.set(name, evaluate(`$${name}`, { [name]: value }, { ...options, notation: "postfix" }));
    } catch (error) {
      if (!(error instanceof RpnError)) throw error;
      const isBadName = error.code === "unknown-word";
      const reason = isBadName ? "A name is made of letters, digits and _." : error.reason;
      throw new UsageError(`--var ${assignment}: ${reason}`);
    }
  }
  return Object.fromEntries(variables);
}
