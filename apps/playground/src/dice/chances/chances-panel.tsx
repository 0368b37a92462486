import { formatChance } from "@arena/core";
import { Figures, MoreFigures } from "../../charts/figures.js";
import { SeriesMark } from "../../charts/series.js";
import { JobProblem } from "../../jobs/job-problem.js";
import type { Job } from "../../jobs/use-job.js";
import { Choice } from "../../ui/choice.js";
import { Notice } from "../../ui/notice.js";
import { TextField } from "../../ui/text-field.js";
import { DICE_SCHEMA, type DiceInput, LETTERS, type View } from "../input.js";
import { ChancesChart } from "./chances-chart.js";
import type { Comparison } from "./compare.js";
import { describeRange, describeSpan, VIEW_NAMES } from "./words.js";
import "./chances.css";

const VIEWS = DICE_SCHEMA.view.map((view) => [view, VIEW_NAMES[view]] as const);
const MAX_NAME = 100;

interface Props {
  input: DiceInput;
  targetProblem: string | undefined;
  job: Job<Comparison>;
  onEdit: (changes: Partial<DiceInput>) => void;
}

/** The exact chances of all the rolls, as a chart and as tables. */
export function ChancesPanel({ input: { view, target }, targetProblem, job, onEdit }: Props) {
  const comparison = job.shown?.value;
  return (
    <section class="card stack dice-chances" aria-label="Chances">
      <h2>Exact chances</h2>
      <div class="dice-question">
        <Choice label="Chance to roll" value={view} options={VIEWS} onChange={(to) => onEdit({ view: to })} />
        <TextField
          label="Target"
          placeholder="none"
          value={target}
          problem={targetProblem}
          onInput={(text) => onEdit({ target: text })}
        />
      </div>
      <JobProblem job={job} />
      {!job.shown && <p class="dice-blank">Computing…</p>}
      {comparison?.refusals.map(({ index, message }) => (
        <Notice key={index} tone="error">
          {LETTERS[index]} is left out. {message}
        </Notice>
      ))}
      {comparison?.rolls.length === 0 && <p class="dice-blank">Write a roll to see its chances.</p>}
      {comparison && comparison.rolls.length > 0 && (
        <>
          <ChancesChart
            comparison={comparison}
            view={view}
            onTarget={(at) => onEdit({ target: String(at) })}
          />
          <Summaries comparison={comparison} view={view} />
          <AllChances comparison={comparison} view={view} />
        </>
      )}
    </section>
  );
}

function Summaries({ comparison: { rolls, target }, view }: { comparison: Comparison; view: View }) {
  const isContest = rolls.length > 1;
  return (
    <Figures
      label="Summary of each roll"
      columns={[
        "Roll",
        ...(target === undefined ? [] : [describeSpan({ from: target, to: target }, view)]),
        ...["Mean", "Deviation", "Range"],
        ...(isContest ? [`Beats ${LETTERS[rolls[0].index]}`] : []),
      ]}
      rows={rolls.map(({ index, text, atTarget, mean, deviation, min, max, againstFirst }) => [
        <span key="name" class="dice-name">
          <SeriesMark index={index} /> {LETTERS[index]} <code>{text.slice(0, MAX_NAME)}</code>
        </span>,
        ...(atTarget ? [<b key="target">{formatChance(atTarget[view])}</b>] : []),
        ...[mean.toFixed(2), deviation.toFixed(2), describeRange(min, max)],
        ...(isContest ? [againstFirst && formatChance(againstFirst.higher)] : []),
      ])}
    />
  );
}

function AllChances({
  comparison: { rolls, spans, isTrimmed },
  view,
}: {
  comparison: Comparison;
  view: View;
}) {
  const notes = [
    spans.some(({ from, to }) => from !== to) && "Neighbouring totals are grouped.",
    isTrimmed && "The chart leaves out the rarest totals: at most 0.05% of a roll at each end.",
  ].filter(Boolean);
  return (
    <>
      <MoreFigures
        label="The chart as a table"
        columns={["Total", ...rolls.map(({ index }) => LETTERS[index])]}
        rows={spans.map((span, at) => [
          describeSpan(span, view),
          ...rolls.map(({ chances }) => formatChance(chances[at][view])),
        ])}
      />
      {notes.length > 0 && <p class="muted">{notes.join(" ")}</p>}
    </>
  );
}
