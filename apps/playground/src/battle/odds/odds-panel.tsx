import type { BattleOdds } from "@rpg/battle";
import { MoreFigures } from "../../charts/figures.js";
import { figure } from "../../charts/plot.js";
import { JobProblem } from "../../jobs/job-problem.js";
import type { Job } from "../../jobs/use-job.js";
import { Notice } from "../../ui/notice.js";
import { describeInterval, percent } from "../estimate.js";
import type { Subject } from "../subject.js";
import { type EncounterOdds, MAX_ENCOUNTERS, ODDS_BATTLES } from "./estimate-odds.js";
import "./odds.css";

interface Props {
  subject: Subject;
  job: Job<EncounterOdds[], EncounterOdds[]>;
}

/** The heroes' chance in each encounter, which sharpens as battles are played. */
export function OddsPanel({ subject: { encounter, encounters }, job }: Props) {
  if (job.reply?.problem !== undefined) return <JobProblem job={job} />;
  const blanks = encounters.slice(0, MAX_ENCOUNTERS).map((name): EncounterOdds => ({ name }));
  const rows = job.reply?.value ?? job.progress ?? blanks;
  const chosen = rows.find(({ name }) => name === encounter)?.odds;
  const warnings = new Set(rows.flatMap((row) => row.warnings ?? []));
  return (
    <>
      <ul class="encounter-odds">
        {rows.map((row) => (
          <Row key={row.name} row={row} />
        ))}
      </ul>
      <p class="muted">
        How often the heroes win when both sides follow their tactics, with the 95% interval.
        {encounters.length > MAX_ENCOUNTERS && ` Only the first ${MAX_ENCOUNTERS} encounters are played.`}
      </p>
      {[...warnings].map((warning) => (
        <Notice key={warning} tone="info">
          {warning}
        </Notice>
      ))}
      <MoreFigures
        label={`Who does what in ${encounter}`}
        columns={["In a battle", "Falls", "Deals", "Takes", "Heals"]}
        rows={(chosen?.combatants ?? []).map(({ name, falls, dealt, taken, healed }) => [
          name,
          percent(falls),
          ...[dealt, taken, healed].map((amount) => figure(Math.round(amount))),
        ])}
      />
    </>
  );
}

function Row({ row: { name, odds, problem } }: { row: EncounterOdds }) {
  return (
    <li>
      <p>
        <span>{name}</span> <b>{odds && percent(odds.heroesWin)}</b>
      </p>
      {problem === undefined ? (
        <>
          <div class="odds-track">{odds && <Bar odds={odds} />}</div>
          <p class="muted">{odds ? describe(odds) : "Computing…"}</p>
        </>
      ) : (
        <Notice tone="error">{problem}</Notice>
      )}
    </li>
  );
}

function Bar({ odds: { heroesWin, interval } }: { odds: BattleOdds }) {
  return (
    <>
      <div style={{ width: `${100 * heroesWin}%` }} />
      <i style={{ left: `${100 * interval.low}%`, right: `${100 * (1 - interval.high)}%` }} />
    </>
  );
}

function describe({ interval, battles, expectedRounds, draw, fled }: BattleOdds): string {
  return [
    `${describeInterval(interval)} from ${figure(battles)} battles${battles < ODDS_BATTLES ? " so far" : ""}`,
    `${expectedRounds.toFixed(1)} rounds`,
    ...(draw > 0 ? [`${percent(draw)} drawn`] : []),
    ...(fled > 0 ? [`${percent(fled)} fled`] : []),
  ].join(", ");
}
