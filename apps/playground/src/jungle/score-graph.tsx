import { expectedPoints, type MoveReview, type ScoredLine } from "@jungle/engine";

interface Props {
  /** Those of the first plies, or of all. */
  reviews: readonly MoveReview[];
  plies: number;
  /** The ply to point at, and what to say of it. */
  ply: number;
  description: string;
  onPick: (ply: number) => void;
}

/** Player 1's share of the game's point, in percent. */
function shareOf({ move, score }: ScoredLine): number {
  return 100 * expectedPoints(move.player === "player1" ? score : -score);
}

/** The score after each move. An unseen slider lies over it, for the pointer, the keyboard and screen readers. */
export function ScoreGraph({ reviews, plies, ply, description, onPick }: Props) {
  const x = (at: number) => (100 * at) / plies;
  const lines = [...reviews.slice(0, 1).map(({ best }) => best), ...reviews.map(({ played }) => played)];
  const curve = lines.map((line, at) => `${x(at)},${100 - shareOf(line)}`).join(" ");
  const area = `0,50 ${curve} ${x(reviews.length)},50`;
  return (
    <div class="score-graph">
      <svg aria-hidden="true">
        <svg aria-hidden="true" height="50%" viewBox="0 0 100 50" preserveAspectRatio="none">
          <polygon class="player1" points={area} />
        </svg>
        <svg aria-hidden="true" y="50%" height="50%" viewBox="0 50 100 50" preserveAspectRatio="none">
          <polygon class="player2" points={area} />
        </svg>
        <line class="even" x2="100%" y1="50%" y2="50%" />
        <svg aria-hidden="true" class="curve" viewBox="0 0 100 100" preserveAspectRatio="none">
          <polyline points={curve} />
        </svg>
        <text x="4" y="0" dy="1em">
          Player 1 ahead
        </text>
        <text x="4" y="100%" dy="-0.35em">
          Player 2 ahead
        </text>
        <line class="now" x1={`${x(ply)}%`} x2={`${x(ply)}%`} y2="100%" />
        {reviews.map(
          ({ ply: at, played, fault }) =>
            fault && (
              <circle key={at} class={fault} cx={`${x(at)}%`} cy={`${100 - shareOf(played)}%`} r="4.5" />
            ),
        )}
      </svg>
      <input
        type="range"
        aria-label="Score after each move"
        aria-valuetext={description}
        max={plies}
        value={ply}
        onInput={({ currentTarget }) => onPick(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
