import { formatChance } from "@arena/core";
import { useState } from "preact/hooks";
import { figure, Guide, Plot } from "../../charts/plot.js";
import { type Point, Series, SeriesMark } from "../../charts/series.js";
import { LETTERS, type View } from "../input.js";
import type { Comparison } from "./compare.js";
import { describeSpan, totalOf, VIEW_NAMES } from "./words.js";

interface Props {
  comparison: Comparison;
  view: View;
  onTarget: (total: number) => void;
}

/** A line for each roll. Pointing reads the chances at a total, and a click makes that the target. */
export function ChancesChart({ comparison: { spans, rolls, target }, view, onTarget }: Props) {
  const [pointer, setPointer] = useState<number>();
  const totals = spans.map((span) => totalOf(span, view));
  const [from, to] = [totals[0], totals[totals.length - 1]];
  function nearest(value: number): number {
    const distances = totals.map((total) => Math.abs(total - value));
    return distances.indexOf(Math.min(...distances));
  }
  const pointed = pointer === undefined ? undefined : nearest(pointer);
  const letters = rolls.map(({ index }) => LETTERS[index]).join(", ");

  return (
    <figure class="dice-chart">
      <Plot
        summary={`Chart of the chance of ${VIEW_NAMES[view].toLowerCase()} each total, for ${letters}. The tables below have its figures.`}
        label="Total"
        from={from}
        to={to}
        isWhole={spans.every((span) => Number.isInteger(span.from))}
        highest={Math.max(...rolls.flatMap(({ chances }) => chances.map((each) => each[view])))}
        onPoint={setPointer}
        onPick={(value) => onTarget(spans[nearest(value)][view === "atMost" ? "to" : "from"])}
      >
        {(scale) => (
          <>
            {pointed !== undefined && (
              <rect
                class="dice-pointer"
                x={scale.x(totals[pointed]) - 7}
                y="18"
                width="14"
                height={scale.y(0) - 18}
              />
            )}
            {target !== undefined && target >= from && target <= to && (
              <Guide scale={scale} at={target} label={`target ${figure(target)}`} />
            )}
            {rolls.map(({ index, chances }) => (
              <Series
                key={index}
                index={index}
                floor={view === "exactly" ? scale.y(0) : undefined}
                points={chances.flatMap((each, at): Point[] =>
                  view === "exactly" && each.exactly === 0
                    ? []
                    : [[scale.x(totals[at]), scale.y(each[view])]],
                )}
              />
            ))}
          </>
        )}
      </Plot>
      <figcaption>
        {pointed === undefined ? (
          <span class="muted">Click or tap a total to make it the target.</span>
        ) : (
          <>
            <b>{describeSpan(spans[pointed], view)}</b>
            {rolls.map(({ index, chances }) => (
              <span key={index}>
                <SeriesMark index={index} /> {LETTERS[index]} {formatChance(chances[pointed][view])}
              </span>
            ))}
          </>
        )}
      </figcaption>
    </figure>
  );
}
