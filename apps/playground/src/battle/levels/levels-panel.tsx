import { MoreFigures } from "../../charts/figures.js";
import { figure, Plot } from "../../charts/plot.js";
import { Series, SeriesMark } from "../../charts/series.js";
import { JobProblem } from "../../jobs/job-problem.js";
import type { Job } from "../../jobs/use-job.js";
import { Notice } from "../../ui/notice.js";
import { percent } from "../estimate.js";
import { LEVEL_BATTLES } from "../sample-sizes.js";
import { titleOf } from "../subject.js";
import { type Curve, MAX_CURVES } from "./trace-curves.js";

interface Props {
  /** Whether the game has more encounters and journeys than the chart can show. */
  isPartial: boolean;
  job: Job<Curve[], Curve[]>;
}

/** A game's difficulty curve: the heroes' chance against their level. */
export function LevelsPanel({ isPartial, job }: Props) {
  if (job.reply?.problem !== undefined) return <JobProblem job={job} />;
  const curves = job.reply?.value ?? job.progress ?? [];
  const levels = [...new Set(curves.flatMap(({ odds }) => odds.map(({ level }) => level)))];
  return (
    <>
      <Plot
        summary="Chart of the heroes' chance at each level. The table below has its figures."
        label="Level of every hero"
        from={1}
        to={levels.at(-1) ?? 10}
        isWhole
        highest={1}
      >
        {(scale) =>
          curves.map(({ odds }, index) => (
            <Series
              key={index}
              index={index}
              points={odds.map(({ level, heroesWin }) => [scale.x(level), scale.y(heroesWin)])}
            />
          ))
        }
      </Plot>
      <ul class="battle-legend">
        {curves.map((curve, index) => (
          <li key={index}>
            <SeriesMark index={index} /> {titleOf(curve)}
          </li>
        ))}
        {!job.reply && <li class="muted">Computing…</li>}
      </ul>
      {curves.map(
        (curve, index) =>
          curve.failure && (
            <Notice key={index} tone="error">{`${titleOf(curve)}: ${curve.failure.message}`}</Notice>
          ),
      )}
      <p class="muted">
        Each point is from {LEVEL_BATTLES} battles, so it may be 7 points off.
        {isPartial && ` The chart shows ${MAX_CURVES} at a time: choose another encounter to see others.`}
      </p>
      <MoreFigures
        label="The curves as a table"
        columns={["Level", ...curves.map(titleOf)]}
        rows={levels.map((level, index) => [
          figure(level),
          ...curves.map(({ odds }) => odds[index] && percent(odds[index].heroesWin)),
        ])}
      />
    </>
  );
}
