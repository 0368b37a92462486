import { MAX_LEVEL } from "@jungle/engine";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { isEngineTurn, type Match, withMove } from "./match.js";
import { useSearch } from "./use-search.js";

/** Lets the person's piece land before the engine's moves. */
const PAUSE_MS = 300;

/** Plays the engine's moves, and finds hints. An answer counts only for the very match that it was asked of. */
export function useEngine(match: Match, setMatch: (match: Match) => void) {
  const [asked, setAsked] = useState<{ match: Match }>();
  const owesMove = isEngineTurn(match);
  const wantsHint = !owesMove && asked?.match === match;
  const question = useMemo(() => ({ game: match.record.game }), [match, asked]);
  const reply = useSearch(Number(match.level), owesMove ? question : undefined);
  const hint = useSearch(MAX_LEVEL, wantsHint ? question : undefined);

  useLayoutEffect(() => {
    if (!reply?.value) return undefined;
    const timer = setTimeout(() => setMatch(withMove(match, reply.value)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [match, reply]);

  return {
    hint: hint?.value,
    isSeekingHint: wantsHint && !hint,
    problem: (reply ?? hint)?.problem,
    /** Asks for a hint, or on the engine's turn, for its move again. */
    ask: () => setAsked({ match }),
  };
}
