import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { JobProblem } from "../../jobs/job-problem.js";
import { useJob } from "../../jobs/use-job.js";
import { Button } from "../../ui/button.js";
import { Gauge } from "../../ui/gauge.js";
import { Scroller } from "../../ui/scroller.js";
import { TextField } from "../../ui/text-field.js";
import { useScrollToEnd } from "../../ui/use-scroll-to-end.js";
import type { Duel } from "../duel.js";
import type { Frame, SeededDuel } from "./play-fight.js";

const BLOW_MS = 650;

const spawn = () => new Worker(new URL("./fight.worker.ts", import.meta.url), { type: "module" });

interface Props {
  duel: Duel | undefined;
  seed: string;
  onSeed: (seed: string) => void;
}

/** One seeded fight, told blow by blow. Any edit puts it back to its start. */
export function FightPanel({ duel, seed, onSeed }: Props) {
  const fight = useMemo(() => duel && { ...duel, seed }, [duel, seed]);
  const [progress, setProgress] = useState<{
    fight: SeededDuel | undefined;
    told: number;
    isPlaying: boolean;
  }>();
  const current = progress?.fight === fight ? progress : undefined;
  const job = useJob<SeededDuel, Frame[]>(spawn, current && fight);
  const { reply } = job;
  const frames = reply?.value?.slice(0, current?.told) ?? [];
  const last = frames.at(-1);
  const isOver = last?.kind === "victory";
  const isPlaying = current?.isPlaying === true && !isOver && !reply?.problem;
  const box = useScrollToEnd(frames.length);
  function tell(told: number, playing: boolean) {
    if (job.hasFailed) job.retry();
    setProgress({ fight, told, isPlaying: playing });
  }

  useLayoutEffect(() => {
    if (!isPlaying || frames.length === 0) return undefined;
    const timer = setTimeout(() => tell(frames.length + 1, true), BLOW_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, frames.length]);

  return (
    <section class="card stack" aria-label="Fight">
      <h2>Watch a fight</h2>
      <div class="row fight-controls">
        <TextField label="Seed" value={seed} onInput={onSeed} />
        <Button onClick={() => onSeed(String(Math.floor(Math.random() * 1e6)))}>New seed</Button>
        <Button
          kind="primary"
          disabled={!fight}
          onClick={() => tell(isOver ? 1 : Math.max(1, frames.length), !isPlaying)}
        >
          {isPlaying ? "Pause" : "Play"}
        </Button>
        <Button disabled={!fight || isOver} onClick={() => tell(Infinity, false)}>
          To the end
        </Button>
      </div>
      {duel && (
        <div class="fight-gauges">
          {(["fighter1", "fighter2"] as const).map((side) => (
            <Gauge
              key={side}
              tone={side}
              label={duel[side].name}
              value={last?.hitPoints[side] ?? duel[side].hitPoints}
              max={duel[side].hitPoints}
            />
          ))}
        </div>
      )}
      <JobProblem job={job} />
      <Scroller label="Story" class="story" boxRef={box}>
        {!last && <p class="muted">The same seed always gives the same fight.</p>}
        <ol aria-live="polite">
          {frames.map(({ text, kind, side }, index) => (
            <li key={index} class={`${kind} ${side ?? ""}`}>
              {text}
            </li>
          ))}
        </ol>
      </Scroller>
    </section>
  );
}
