import { argumentList, objectLiteral, textLiteral } from "../code/literal.js";
import type { CalculatorInput } from "./input.js";

/** A program that prints each step, then the result. */
export function calculatorSnippet(input: CalculatorInput, variables: Record<string, string>): string {
  const options = objectLiteral({
    notation: input.notation === "infix" ? "infix" : undefined,
    float: input.numbers === "float" || undefined,
  });
  const call = argumentList("text", objectLiteral(variables), options);
  return [
    'import { evaluateStack, trace } from "@rpn/stack";',
    "",
    `const text = ${textLiteral(input.text)};`,
    `for (const { token, stack } of trace(${call})) {`,
    '  console.log(token, "→", stack.join(" "));',
    "}",
    `console.log(evaluateStack(${call}).join(" "));`,
  ].join("\n");
}
