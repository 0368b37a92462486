import type { TraceStep } from "@rpn/stack";
import { describeValue } from "./describe-value.js";

const SHOWN = 5;

interface Props {
  label: "Before" | "After";
  /** `undefined` after a token that was refused. */
  values: TraceStep["stack"] | undefined;
  /** The stack on the other side of the step. The cells that differ from it are picked out. */
  other: TraceStep["stack"];
}

/** The top of a stack, as cells in a tray. */
export function StackDrawing({ label, values, other }: Props) {
  const hidden = Math.max(0, (values?.length ?? 0) - SHOWN);
  const shown = values?.slice(hidden) ?? [];
  const firstChanged = shown.findIndex((value, index) => String(value) !== String(other[hidden + index]));
  const cells = shown.map((value, index) => {
    const { text, approximation } = describeValue(value);
    const change = firstChanged >= 0 && index >= firstChanged ? "changed" : undefined;
    return (
      <li key={hidden + index} class={value === undefined ? "void" : change}>
        <b>{text}</b> {approximation && <small>{approximation}</small>}
      </li>
    );
  });
  return (
    <figure class={`tray ${label.toLowerCase()}`}>
      <ol aria-label={`${label}, top first`}>
        {values ? cells.reverse() : <li class="void">Refused</li>}
        {hidden > 0 && <li class="more">{hidden.toLocaleString("en")} more</li>}
      </ol>
      <figcaption>{label}</figcaption>
    </figure>
  );
}
