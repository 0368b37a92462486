import { formatChance, type HistogramBar } from "@arena/core";
import { multiples, niceStep } from "../../charts/ticks.js";

const HEIGHT = 165;
const TOP = 22;
/** So that a fight of one certain length is a bar, and not a wall. */
const MIN_SPAN = 7;

const figure = (value: number) => value.toLocaleString("en", { maximumFractionDigits: 1 });
const rangeOf = ({ from, to }: HistogramBar) =>
  from === to ? figure(from) : `${figure(from)} to ${figure(to)}`;

/** The chance of each length of fight. Widths are percentages, so the labels keep their size on a phone. */
export function LengthChart({ bars, mean }: { bars: readonly HistogramBar[]; mean: number }) {
  const [shortest, longest] = [bars[0].from, bars[bars.length - 1].to];
  const span = Math.max(MIN_SPAN, longest - shortest + 1);
  const first = Math.max(1, Math.ceil((shortest + longest + 1 - span) / 2));
  const last = first + span - 1;
  const likeliest = bars.reduce((best, bar) => (bar.chance > best.chance ? bar : best));
  const step = niceStep(likeliest.chance, 4);
  const ceiling = Math.ceil(likeliest.chance / step) * step;
  const x = (rounds: number) => `${(100 * (rounds - first + 0.5)) / span}%`;
  const y = (chance: number) => TOP + HEIGHT * (1 - chance / ceiling);
  const shownMean = Math.min(last, Math.max(first, mean));
  const summary = `Chart of the fight's length. Most likely: ${rangeOf(likeliest)} rounds, at ${formatChance(likeliest.chance)}.`;

  return (
    <figure class="chart">
      <figcaption>
        Length of the fight: <b>{figure(mean)}</b> rounds on average
      </figcaption>
      <svg height={TOP + HEIGHT + 42} role="img" aria-label={summary}>
        {multiples(step, 0, ceiling).map((chance) => (
          <g key={chance}>
            <line class="grid" x2="100%" y1={y(chance)} y2={y(chance)} />
            <text x="-8" y={y(chance) + 4} text-anchor="end">{`${figure(100 * chance)}%`}</text>
          </g>
        ))}
        {bars.map((bar) => (
          <rect
            key={bar.from}
            x={x(bar.from - 0.5)}
            width={`${(100 * (bar.to - bar.from + 1)) / span}%`}
            y={y(bar.chance)}
            height={y(0) - y(bar.chance)}
            rx="2"
          >
            <title>{`${rangeOf(bar)} rounds: ${formatChance(bar.chance)}`}</title>
          </rect>
        ))}
        {multiples(Math.max(1, niceStep(span, last < 1000 ? 8 : 4)), first, last).map((rounds) => (
          <g key={rounds}>
            <line class="axis" x1={x(rounds)} x2={x(rounds)} y1={y(0)} y2={y(0) + 5} />
            <text x={x(rounds)} y={y(0) + 19} text-anchor="middle">
              {figure(rounds)}
            </text>
          </g>
        ))}
        <line class="axis" x2="100%" y1={y(0)} y2={y(0)} />
        <line class="mean" x1={x(shownMean)} x2={x(shownMean)} y1={TOP - 5} y2={y(0)} />
        <text x={x(shownMean)} y={TOP - 9} text-anchor="middle">
          mean
        </text>
        <text x="50%" y={y(0) + 38} text-anchor="middle">
          Rounds, of one blow each
        </text>
      </svg>
    </figure>
  );
}
