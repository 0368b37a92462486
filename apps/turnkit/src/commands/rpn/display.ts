import type { PocketValue, RpnOptions } from "@rpn/stack";

/** A fraction or a decimal of more characters than this tells a reader less than its first digits do. */
const LONGEST_FRACTION = 24;
const MOST_VALUES_SHOWN = 20;

/** How the interactive calculator reads lines and writes values. Its commands change them. */
export interface Modes {
  options: RpnOptions;
  places: number | undefined;
}

/** `~` marks an approximate value, and `...` an exact one that has more digits. In floating point, nothing is marked. */
export function describeValue(value: PocketValue, { places, options: { float } }: Modes): string {
  const mark = value.approximate && !float ? "~" : "";
  if (places !== undefined) return mark + value.toFixed(places);
  const double = value.toNumber();
  const isInRange = double !== 0 && Number.isFinite(double);
  if (value.approximate || (float && isInRange)) return `${mark}${double}`;
  const text = `${value}`;
  if (value.denominator === 1 || text.length <= LONGEST_FRACTION || !isInRange) return text;
  return value.compare(double) === 0 ? `${double}` : `${double}...`;
}

export function describeStack(stack: readonly PocketValue[], modes: Modes): string {
  const hidden = stack.length - MOST_VALUES_SHOWN;
  const shown = stack.slice(-MOST_VALUES_SHOWN).map((value) => describeValue(value, modes));
  return `[${hidden > 0 ? `(${hidden} more) ` : ""}${shown.join(" ")}]`;
}
