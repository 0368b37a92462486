import type { RefusedMove, SelectedPiece } from "@jungle/board";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import type { Match } from "./match.js";
import type { useEngine } from "./use-engine.js";
import { commentary, describeMove, headline, objection } from "./words.js";

interface Props {
  match: Match;
  selected: SelectedPiece | undefined;
  refusal: RefusedMove | undefined;
  engine: ReturnType<typeof useEngine>;
}

/** Whose turn it is, and the answer to the last thing that was done. Screen readers follow it. */
export function Status({ match, selected, refusal, engine }: Props) {
  const { hint, isSeekingHint, problem, ask } = engine;
  const advice = hint ? `Hint: the ${describeMove(hint)}.` : isSeekingHint && "Looking for a hint…";
  return (
    <>
      <div class="jungle-status" role="status" aria-label="Game">
        <h2>{problem ? "The engine has stopped" : headline(match)}</h2>
        <p class={refusal && "refusal"}>
          {refusal ? objection(refusal) : (selected?.message ?? (advice || commentary(match)))}
        </p>
      </div>
      {problem && (
        <Notice
          tone="error"
          actions={
            <Button kind="small" onClick={ask}>
              Try again
            </Button>
          }
        >
          {problem}
        </Notice>
      )}
    </>
  );
}
