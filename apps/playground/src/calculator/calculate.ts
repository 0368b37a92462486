import {
  RpnError,
  type RpnOptions,
  refuseHiddenVariables,
  type TraceStep,
  toInfix,
  toPostfix,
  trace,
} from "@rpn/stack";
import { attempt } from "../attempt.js";
import { describeFault } from "./describe-fault.js";
import type { CalculatorInput } from "./input.js";

/** Far below the library's defaults, since the work is done between two keystrokes. */
const LIMITS = { maxLength: 2000, maxDigits: 2000, maxSteps: 200_000 };

/** Why a text has no value, and the part of it at fault, which may be empty. */
export interface Fault {
  readonly message: string;
  readonly offset: number;
  readonly token: string;
}

/** The steps that could be taken, and what stopped them, if anything. */
export interface Calculation {
  readonly steps: readonly TraceStep[];
  readonly fault: Fault | undefined;
}

/** Reads `strength = 12, level = 1/2`. The values are left for the library to read. Throws for any other shape. */
export function readVariables(text: string): Record<string, string> {
  if (text.length > LIMITS.maxLength)
    throw new Error(`The variables take at most ${LIMITS.maxLength} characters.`);
  const variables = new Map<string, string>();
  for (const entry of text
    .split(/[,;]/)
    .map((part) => part.trim())
    .filter(Boolean)) {
    const [, name, value] = /^\$?([^\s=]+)\s*=\s*([^\s=]+)$/.exec(entry.normalize()) ?? [];
    if (!name) throw new Error(`Expected a name, = and a number, as in "level = 3", but found "${entry}".`);
    if (variables.has(name)) throw new Error(`"${name}" is given twice.`);
    variables.set(name, value);
  }
  return Object.fromEntries(variables);
}

/** Traces a text within the page's limits. */
export function calculate(input: CalculatorInput, variables: Record<string, string>): Calculation {
  const options: RpnOptions = { ...LIMITS, notation: input.notation, float: input.numbers === "float" };
  const steps: TraceStep[] = [];
  try {
    refuseHiddenVariables(input.text, variables, options);
    for (const step of trace(input.text, variables, options)) steps.push(step);
    return { steps, fault: undefined };
  } catch (error) {
    if (!(error instanceof RpnError)) throw error;
    return {
      steps,
      fault: { message: describeFault(error, input), offset: error.offset, token: error.token },
    };
  }
}

/** The text in the other notation, or `undefined` if it has no such form. */
export function translate({ text, notation }: CalculatorInput): string | undefined {
  return attempt(() => (notation === "infix" ? toPostfix : toInfix)(text, LIMITS)).value;
}
