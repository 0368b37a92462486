import { Context } from "./context.js";
import { type RpnOptions, toSettings } from "./options.js";

/** A whole number as German groups it, such as `1.000` or `12.500`, which also reads as a decimal. */
const GROUPED = /(?<![\w.,])[1-9]\d{0,2}\.\d{3}(?!\w|[.,]\d)/;

/** On a pocket calculator, `5 !` is 120. */
const FACTORIAL_KEY = /(?<!\S)\d+\s+!(?!\S)/;
const OWN_FACTORIAL = /(?<!\S):\s+!\s/;

/**
 * Sentences for whoever typed a text, on what is legal but may not be what they meant: `5 !` in postfix, which is no
 * factorial, and `1.000` under `decimalComma`, which is 1.
 * @throws {@link RpnError} `invalid-argument`; `limit-exceeded` past `maxLength`.
 */
export function warningsAbout(text: string, options?: RpnOptions): string[] {
  const { decimalComma, notation } = new Context(text, toSettings(options)).settings;
  const warnings: string[] = [];
  const number = decimalComma && GROUPED.exec(text)?.[0];
  if (number) {
    const whole = number.replace(".", "");
    warnings.push(`${number} is read as ${Number(number)}. If you mean ${whole}, leave out the point.`);
  }
  if (notation === "postfix" && FACTORIAL_KEY.test(text) && !OWN_FACTORIAL.test(text))
    warnings.push("! gives 1 for 0, and otherwise 0. For a factorial, use fact.");
  return warnings;
}
