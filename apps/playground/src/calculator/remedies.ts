import type { Rational } from "@rpn/stack";
import { calculate } from "./calculate.js";
import type { CalculatorInput } from "./input.js";

/** A button's text, and the setting that it changes. */
export type Remedy = readonly [label: string, changes: Partial<CalculatorInput>];

/** The other settings under which a faulty text has a value, found by trying them. */
export function findRemedies(input: CalculatorInput, variables: Record<string, Rational>): Remedy[] {
  const notation: Remedy =
    input.notation === "infix"
      ? ["Read as RPN", { notation: "postfix" }]
      : ["Read as infix", { notation: "infix" }];
  const numbers: Remedy =
    input.numbers === "float"
      ? ["Use exact numbers", { numbers: "exact" }]
      : ["Use floating point", { numbers: "float" }];
  function works(changes: Partial<CalculatorInput>): boolean {
    return calculate({ ...input, ...changes }, variables).value !== undefined;
  }
  const remedies = [notation, numbers].filter(([, changes]) => works(changes));
  // A text such as `sqrt(2)` in exact RPN needs both, and is offered one after the other.
  return remedies.length === 0 && works({ ...notation[1], ...numbers[1] }) ? [notation] : remedies;
}
