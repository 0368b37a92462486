import { MAX_LEVEL } from "@jungle/engine";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useJob } from "../jobs/use-job.js";
import { fieldsOf, isEngineTurn, type Match, withMove } from "./match.js";
import type { Question } from "./think.js";

/** Lets the person's piece land before the engine's moves. */
const PAUSE_MS = 300;

const spawn = () => new Worker(new URL("./engine.worker.ts", import.meta.url), { type: "module" });

/** Plays the engine's moves, and finds hints. An answer counts only for the very match that it was asked of. */
export function useEngine(match: Match, setMatch: (match: Match) => void) {
  const [asked, setAsked] = useState<{ match: Match }>();
  const owesMove = isEngineTurn(match);
  const question = useMemo(() => {
    if (!owesMove && asked?.match !== match) return undefined;
    return { record: fieldsOf(match).record, level: owesMove ? Number(match.level) : MAX_LEVEL };
  }, [match, owesMove, asked]);
  const { reply, isBusy } = useJob<Question, string>(spawn, question);
  const move = reply?.value;

  useLayoutEffect(() => {
    if (!owesMove || move === undefined) return undefined;
    const timer = setTimeout(() => setMatch(withMove(match, move)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [match, owesMove, move]);

  const hint = owesMove || move === undefined ? undefined : match.record.game.check(move);
  return {
    hint: hint?.legal ? hint.move : undefined,
    isSeekingHint: isBusy && !owesMove,
    problem: reply?.problem,
    /** Asks for a hint, or on the engine's turn, for its move again. */
    ask: () => setAsked({ match }),
  };
}
