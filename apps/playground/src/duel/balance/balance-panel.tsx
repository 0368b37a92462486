import type { Side } from "@arena/core";
import { useMemo } from "preact/hooks";
import { attempt } from "../../attempt.js";
import { JobProblem } from "../../jobs/job-problem.js";
import { useJob } from "../../jobs/use-job.js";
import { Button } from "../../ui/button.js";
import { Choice } from "../../ui/choice.js";
import { Notice } from "../../ui/notice.js";
import { TextField } from "../../ui/text-field.js";
import type { Duel } from "../duel.js";
import type { DuelInput } from "../input.js";
import { unitOf } from "../percentage.js";
import type { BalanceQuestion, Proposal } from "./find-balance.js";
import { readWantedChance } from "./wanted-chance.js";

const spawn = () => new Worker(new URL("./balance.worker.ts", import.meta.url), { type: "module" });

const DIALS = [
  ["hitPoints", "Hit points"],
  ["damageBonus", "Damage bonus"],
] as const;

const D20_DIALS = [
  ["hit", "To hit"],
  ["ac", "Armour class"],
] as const;

interface Props {
  duel: Duel | undefined;
  input: DuelInput;
  sides: readonly (readonly [Side, string])[];
  hasD20: boolean;
  onEdit: (changes: Partial<DuelInput>) => void;
}

/** Finds the value that brings a fighter nearest to a wanted chance, and offers to put it in the form. */
export function BalancePanel({ duel, input, sides, hasD20, onEdit }: Props) {
  const { side, adjust } = input;
  const { value: chance, problem: chanceProblem } = attempt(() => readWantedChance(input.chance));
  const question = useMemo(
    () => (duel && chance !== undefined ? { ...duel, side, adjust, chance } : undefined),
    [duel, side, adjust, chance],
  );
  const job = useJob<BalanceQuestion, Proposal>(spawn, question);
  const proposal = job.shown?.value;

  return (
    <section class="card stack" aria-label="Balance">
      <h2>Balance</h2>
      <Choice label="Change" value={side} options={sides} onChange={(chosen) => onEdit({ side: chosen })} />
      <Choice
        label="By their"
        value={adjust}
        options={hasD20 ? [...DIALS, ...D20_DIALS] : DIALS}
        onChange={(chosen) => onEdit({ adjust: chosen })}
      />
      <TextField
        label="Wanted chance to win"
        unit={unitOf(input.chance)}
        value={input.chance}
        onInput={(text) => onEdit({ chance: text })}
        problem={chanceProblem}
      />
      {job.isBusy && !job.shown && <p class="muted">Computing…</p>}
      <JobProblem job={job} />
      <div aria-busy={job.isBusy}>
        {proposal && (
          <Notice
            tone="info"
            actions={
              !proposal.isFutile && (
                <Button
                  kind="primary"
                  disabled={job.isBusy || input[proposal.field] === proposal.value}
                  onClick={() => onEdit({ [proposal.field]: proposal.value })}
                >
                  Apply
                </Button>
              )
            }
          >
            {proposal.text}
          </Notice>
        )}
      </div>
    </section>
  );
}
