/** A disc, a square, a triangle, a diamond, a triangle on its tip and a cross: colour never tells series apart alone. */
const SHAPES = [
  "M-4.2 0a4.2 4.2 0 1 0 8.4 0a4.2 4.2 0 1 0-8.4 0",
  "M-3.8-3.8h7.6v7.6h-7.6z",
  "M0-5.2 5 3.8H-5z",
  "M0-5.3 5.3 0 0 5.3-5.3 0z",
  "M0 5.2 5-3.8H-5z",
  "M-1.8-5h3.6v3.2H5v3.6H1.8V5h-3.6V1.8H-5v-3.6h3.2z",
];

/** With more points than this, only some have a mark. */
const MAX_MARKS = 40;

/** A place in a chart, in pixels. */
export type Point = readonly [x: number, y: number];

interface Props {
  /** From 0 to 5: which colour and shape it has. */
  index: number;
  points: readonly Point[];
  /** If given, the space from the line down to this height is tinted. */
  floor?: number | undefined;
}

/** A line through points, with marks on it. */
export function Series({ index, points, floor }: Props) {
  if (points.length === 0) return null;
  const line = points.join(" ");
  const every = points.length > MAX_MARKS ? Math.ceil(points.length / 12) : 1;
  return (
    <g class={`series series-${index}`}>
      {floor !== undefined && (
        <polygon points={`${points[0][0]},${floor} ${line} ${points[points.length - 1][0]},${floor}`} />
      )}
      <polyline points={line} />
      {points.map(
        ([x, y], at) =>
          (at + index) % every === 0 && (
            <path key={at} d={SHAPES[index]} transform={`translate(${x} ${y})`} />
          ),
      )}
    </g>
  );
}

/** The mark of a series, to stand before its name. */
export function SeriesMark({ index }: { index: number }) {
  return (
    <svg class={`series-mark series-${index}`} viewBox="-6 -6 12 12" aria-hidden="true">
      <path d={SHAPES[index]} />
    </svg>
  );
}
