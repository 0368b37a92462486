import type { RpnOptions } from "@rpn/stack";
import { tell } from "../../io/output.js";

/** A whole number as German groups it, such as `1.000` or `12.500`, which also reads as a decimal. */
const GROUPED = /(?<![\w.,])[1-9]\d{0,2}\.\d{3}(?!\w|[.,]\d)/;

/** With decimal commas, a point is still a decimal point. Says so where its writer may have meant thousands. */
export function warnOfThousands(text: string, { decimalComma }: RpnOptions, where = ""): void {
  const number = decimalComma && GROUPED.exec(text)?.[0];
  if (!number) return;
  const whole = number.replace(".", "");
  tell(
    `turnkit: ${where}Warning: ${number} is read as ${Number(number)}. If you mean ${whole}, leave out the point.`,
  );
}
