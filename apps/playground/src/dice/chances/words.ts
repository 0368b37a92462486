import { figure } from "../../charts/plot.js";
import type { View } from "../input.js";
import type { Comparison } from "./compare.js";

/** How each view reads before a total. */
export const VIEW_NAMES: Readonly<Record<View, string>> = {
  exactly: "Exactly",
  atLeast: "At least",
  atMost: "At most",
};

type Span = Comparison["spans"][number];

/** Where a view puts a span on the axis: at the total that its chance is about. */
export function totalOf({ from, to }: Span, view: View): number {
  return view === "exactly" ? (from + to) / 2 : view === "atLeast" ? from : to;
}

/** `At least 15`, `Exactly 7`, or `11 to 20`. */
export function describeSpan(span: Span, view: View): string {
  if (view === "exactly" && span.from !== span.to) return describeRange(span.from, span.to);
  return `${VIEW_NAMES[view]} ${figure(totalOf(span, view))}`;
}

/** Either end may be infinite. */
export function describeRange(min: number, max: number): string {
  return min === max ? figure(min) : `${figure(min)} to ${figure(max)}`;
}
