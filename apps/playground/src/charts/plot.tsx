import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { multiples, niceStep } from "./ticks.js";
import "./charts.css";

const MARGIN = { top: 24, right: 10, bottom: 42, left: 44 };
/** Between the ends of the axis and the outermost values, so that their marks are whole. */
const INSET = 14;
const DIGIT_WIDTH = 7;

/** From the chart's units to pixels. */
export interface Scale {
  x(value: number): number;
  y(chance: number): number;
  readonly left: number;
  readonly right: number;
}

interface Props {
  /** Stands for the drawing, to those who cannot see it. */
  summary: string;
  /** What the horizontal axis measures, and the values that it must span. */
  label: string;
  from: number;
  to: number;
  isWhole: boolean;
  /** The highest chance that is drawn. */
  highest: number;
  /** Gets the value under the pointer, or `undefined` once that has left. */
  onPoint?: (value: number | undefined) => void;
  onPick?: (value: number) => void;
  children: (scale: Scale) => ComponentChildren;
}

/** A number on an axis, or beside a chart. */
export const figure = (value: number): string =>
  (value || 0).toLocaleString("en", { maximumFractionDigits: 4 });

/** The axes of a chart of chances. It is drawn in pixels, so its labels keep their size on a phone. */
export function Plot({ summary, label, from, to, isWhole, highest, onPoint, onPick, children }: Props) {
  const [box, width] = useWidth();
  const height = width < 480 ? 240 : 300;
  const [left, right, bottom] = [MARGIN.left, width - MARGIN.right, height - MARGIN.bottom];
  const [low, high] = from < to ? [from, to] : [from - 1, to + 1];
  const length = Math.max(1, right - left - 2 * INSET);
  const chanceStep = niceStep(highest, 5);
  const ceiling = Math.ceil(highest / chanceStep - 1e-9) * chanceStep;
  const x = (value: number) => left + INSET + (length * (value - low)) / (high - low);
  const y = (chance: number) => bottom - ((bottom - MARGIN.top) * chance) / ceiling;

  const labelWidth = DIGIT_WIDTH * (Math.max(figure(low).length, figure(high).length) + (isWhole ? 2 : 4));
  const step = Math.max(isWhole ? 1 : 0, niceStep(high - low, Math.max(1, length / labelWidth)));
  const fits = (value: number) => x(value) + (DIGIT_WIDTH * figure(value).length) / 2 <= width;
  function valueAt({ clientX }: MouseEvent) {
    const along = clientX - (box.current?.getBoundingClientRect().left ?? 0) - x(low);
    return low + ((high - low) * along) / length;
  }

  return (
    <div class="plot" ref={box}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: a click is a short cut for a field beside the chart. */}
      <svg
        height={height}
        role="img"
        aria-label={summary}
        onPointerMove={(event) => onPoint?.(valueAt(event))}
        onPointerLeave={() => onPoint?.(undefined)}
        onClick={(event) => onPick?.(valueAt(event))}
      >
        {multiples(chanceStep, 0, ceiling).map((chance) => (
          <g key={chance}>
            <line
              class={chance ? "plot-grid" : "plot-axis"}
              x1={left}
              x2={right}
              y1={y(chance)}
              y2={y(chance)}
            />
            <text x={left - 8} y={y(chance) + 4} text-anchor="end">{`${figure(100 * chance)}%`}</text>
          </g>
        ))}
        {multiples(step, low, high)
          .filter((value) => value >= low && fits(value))
          .map((value, index) => (
            <g key={index}>
              <line class="plot-axis" x1={x(value)} x2={x(value)} y1={bottom} y2={bottom + 5} />
              <text x={x(value)} y={bottom + 19} text-anchor="middle">
                {figure(value)}
              </text>
            </g>
          ))}
        <text x={(left + right) / 2} y={bottom + 38} text-anchor="middle">
          {label}
        </text>
        {children({ x, y, left, right })}
      </svg>
    </div>
  );
}

/** A dashed line up the chart at a value, with a label above it. */
export function Guide({ scale, at, label }: { scale: Scale; at: number; label: string }) {
  const x = scale.x(at);
  const half = (DIGIT_WIDTH * label.length) / 2;
  return (
    <g class="plot-guide">
      <line x1={x} x2={x} y1={MARGIN.top - 5} y2={scale.y(0)} />
      <text x={Math.max(half, Math.min(x, scale.right - half))} y={MARGIN.top - 10} text-anchor="middle">
        {label}
      </text>
    </g>
  );
}

function useWidth() {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setWidth(box.current?.clientWidth ?? 0);
    const observer = new ResizeObserver(measure);
    if (box.current) observer.observe(box.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return [box, width] as const;
}
