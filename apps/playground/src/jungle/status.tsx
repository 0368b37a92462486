import type { MoveReview } from "@jungle/engine";
import { describeMove } from "@jungle/rules";
import { Button } from "../ui/button.js";
import { isEngineTurn, type Match } from "./match.js";
import type { Cursor } from "./use-cursor.js";
import type { useHint, useOpponent } from "./use-engine.js";
import { criticism, headline, stateOf } from "./words.js";
import "./status.css";

/** What the board has to say of the last thing that was done on it. */
export interface Remark {
  readonly text: string;
  readonly isRefusal: boolean;
}

interface Props {
  match: Match;
  cursor: Cursor;
  remark: Remark | undefined;
  hint: ReturnType<typeof useHint>;
  opponent: ReturnType<typeof useOpponent>;
  /** That of the move on the board. */
  review: MoveReview | undefined;
}

/** Whose turn it is, and the answer to the last thing that was done. Screen readers follow it. */
export function Status({ match, cursor, remark, hint, opponent, review }: Props) {
  const { position, isAtEnd, variation } = cursor;
  const problem = isAtEnd ? opponent.problem : undefined;
  const isWaiting = isAtEnd && isEngineTurn(match) && match.isEngineWaiting;
  const failure = problem ?? hint.problem;
  const { text, isRefusal } = remark ?? { text: failure ?? commentary(), isRefusal: failure !== undefined };

  function commentary(): string {
    if (hint.isSeeking) return "Looking for a hint…";
    if (hint.move) return `Hint: ${describeMove(hint.move)}`;
    const last = position.history.at(-1);
    if (last) return `${describeMove(last)} ${review ? criticism(review) : ""}`.trim();
    if (!isAtEnd) return "A move that you play here starts a variation.";
    return isEngineTurn(match)
      ? "The engine opens."
      : "Choose a piece, then its square. Enter the far den to win.";
  }

  return (
    <div class={isAtEnd && position.outcome ? "jungle-status over" : "jungle-status"}>
      <div role="status" aria-label="Game">
        <h2>
          {problem ? "The engine has stopped" : isAtEnd ? headline(match) : stateOf(position)}
          {!isAtEnd && <small> {variation ? "Variation" : "Earlier"}</small>}
        </h2>
        <p class={isRefusal ? "refusal" : undefined}>{text}</p>
      </div>
      {(problem || isWaiting) && (
        <Button kind="primary" onClick={opponent.ask}>
          {problem ? "Try again" : "Let it move"}
        </Button>
      )}
    </div>
  );
}
