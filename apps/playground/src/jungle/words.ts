import type { RefusedMove } from "@jungle/board";
import type { Owner } from "@jungle/model";
import { describeOutcome, type Move, type OutcomeReason } from "@jungle/rules";
import { isEngineTurn, type Match } from "./match.js";

/** `Player 1`, as the rules' own messages say. */
export const playerName = (owner: Owner): string => (owner === "player1" ? "Player 1" : "Player 2");

/** `lion jumps from b3 to b7 and takes the cat` */
export function describeMove({ animal, from, to, jumped, captured }: Move): string {
  const capture = captured ? ` and takes the ${captured}` : "";
  return `${animal} ${jumped ? "jumps" : "goes"} from ${from} to ${to}${capture}`;
}

/** How the game ended, if it has. Against the engine, the players are "you" and "the engine". */
export function result({
  record: {
    game: { outcome },
  },
  engine,
}: Match): string | undefined {
  if (!outcome) return undefined;
  if (engine === "none" || outcome.winner === "noOne") return describeOutcome(outcome);
  const [wins, loser, has] =
    outcome.winner === engine ? ["The engine wins", "you", "have"] : ["You win", "the engine", "has"];
  const sentences: Partial<Record<OutcomeReason, string>> = {
    den: `${wins} by entering the den.`,
    "no-pieces": `${wins}: ${loser} ${has} no piece left.`,
    "no-moves": `${wins}: ${loser} cannot move.`,
    resignation: `${wins}: ${loser} resigned.`,
    timeout: `${wins}: ${loser} ran out of time.`,
    abandonment: `${wins}: ${loser} left the game.`,
    adjudication: `${wins} by adjudication.`,
  };
  return sentences[outcome.reason] ?? describeOutcome(outcome);
}

/** Whose turn it is, or how the game ended. */
export function headline(match: Match): string {
  if (isEngineTurn(match)) return "The engine is thinking…";
  return (
    result(match) ?? (match.engine === "none" ? `${playerName(match.record.game.turn)} to move` : "Your move")
  );
}

/** Why the board refused a move. */
export function objection({ code, message }: RefusedMove): string {
  return code === "not-your-turn" ? "It is the engine's turn." : message;
}

/** What was last played. */
export function commentary({ record: { game } }: Match): string {
  const last = game.history.at(-1);
  if (last) return `${playerName(last.player)}'s ${describeMove(last)}.`;
  return "Choose a piece, then its square. Enter the far den to win.";
}
