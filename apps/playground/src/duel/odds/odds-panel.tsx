import { formatChance } from "@arena/core";
import type { ComponentChildren } from "preact";
import { JobProblem } from "../../jobs/job-problem.js";
import { useJob } from "../../jobs/use-job.js";
import type { Duel } from "../duel.js";
import type { Odds } from "./compute-odds.js";
import { LengthChart } from "./length-chart.js";
import "./odds.css";

const spawn = () => new Worker(new URL("./odds.worker.ts", import.meta.url), { type: "module" });

/** Who wins and how soon, computed again at each keystroke. `children` go under the chances. */
export function OddsPanel({ duel, children }: { duel: Duel | undefined; children: ComponentChildren }) {
  const job = useJob<Duel, Odds>(spawn, duel);
  const odds = job.shown?.value;
  return (
    <section class="card odds" aria-label="Odds">
      <div class="stack">
        <h2>Exact odds</h2>
        {!duel && <p class="muted">Mend the marked fields to see the odds.</p>}
        {job.isBusy && !job.shown && <p class="muted">Computing…</p>}
        <JobProblem job={job} />
        <div role="status" aria-busy={job.isBusy}>
          {odds && <Chances sides={odds.sides} />}
        </div>
        {children}
      </div>
      {odds && <LengthChart bars={odds.lengths} mean={odds.expectedRounds} />}
    </section>
  );
}

function Chances({ sides }: Pick<Odds, "sides">) {
  return (
    <div class="chances">
      {sides.map(({ name, chance, damagePerTurn, hitPointsLeft }, index) => (
        <p key={index} class={`fighter${index + 1}`}>
          <span>
            <bdi>{name}</bdi> wins
          </span>{" "}
          <b>{formatChance(chance)}</b> <small>{damagePerTurn.toFixed(1)} damage a turn</small>{" "}
          {hitPointsLeft !== undefined && <small>{hitPointsLeft.toFixed(1)} HP left on average</small>}
        </p>
      ))}
      <div class="tug">
        <div style={{ width: `${100 * sides[0].chance}%` }} />
      </div>
    </div>
  );
}
