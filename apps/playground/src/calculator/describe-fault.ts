import type { RpnError } from "@rpn/stack";
import type { CalculatorInput } from "./input.js";

/**
 * An error in the page's terms. The page marks the token, so the place is left out; and a visitor has only the
 * page's controls, so the library's advice on its options is replaced.
 */
export function describeFault({ reason, hint, option }: RpnError, { notation }: CalculatorInput): string {
  switch (option) {
    case "maxLength":
    case "maxDigits":
    case "maxSteps":
      return `${reason} That is this page's limit: the library allows far more.`;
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
