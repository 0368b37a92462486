import type { RpnError } from "@rpn/stack";
import type { CalculatorInput } from "./input.js";

/**
 * An error in the page's terms. The page marks the token, so the place is left out; and a visitor has only the
 * page's controls, so the library's advice on its options is replaced.
 */
export function describeFault(
  { reason, hint, option, limit }: RpnError,
  { notation }: CalculatorInput,
): string {
  const most = limit?.toLocaleString("en");
  switch (option) {
    case "maxLength":
      return `The playground takes formulas of up to ${most} characters.`;
    case "maxDigits":
      return `The playground takes numbers of up to ${most} digits.`;
    case "maxSteps":
      return `The playground stops after ${most} steps of work.`;
    case "notation":
      return `${reason} This looks like ${notation === "infix" ? "RPN" : "infix"}.`;
    case "decimalComma":
      return `${reason} Write decimals with a point, as in 1.5, and thousands without a comma.`;
    case "float":
      // A button offers floating point.
      return reason;
    case undefined:
      return hint ? `${reason} ${hint}` : reason;
  }
}
