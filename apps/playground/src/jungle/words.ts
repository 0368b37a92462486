import type { Animal, Owner } from "@jungle/model";
import { animalsByRank, describeOutcome, type Move, type Rules } from "@jungle/rules";
import { isEngineTurn, type Match } from "./match.js";

/** `Player 1`, as the rules' own messages say. */
export const playerName = (owner: Owner): string => (owner === "player1" ? "Player 1" : "Player 2");

/** From 1 for the rat to 8 for the elephant. */
export const rankOf = (animal: Animal, rules: Rules): number => animalsByRank(rules).indexOf(animal) + 1;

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
  if (outcome.reason === "den") return `${wins} by entering the den.`;
  if (outcome.reason === "no-pieces") return `${wins}: ${loser} ${has} no piece left.`;
  return `${wins}: ${loser} ${outcome.reason === "resignation" ? "resigned" : "cannot move"}.`;
}

/** Whose turn it is, or how the game ended. */
export function headline(match: Match): string {
  if (isEngineTurn(match)) return "The engine is thinking…";
  return (
    result(match) ?? (match.engine === "none" ? `${playerName(match.record.game.turn)} to move` : "Your move")
  );
}

/** Where the selected piece may go, or else what was last played. */
export function commentary({ record: { game } }: Match, selected: string | undefined): string {
  if (selected) {
    const piece = `The ${game.pieceAt(selected)?.animal} on ${selected}`;
    const targets = game.moves(selected).map(({ to }) => to);
    const list = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(targets);
    return targets.length > 0 ? `${piece} can go to ${list}.` : `${piece} has no legal move.`;
  }
  const last = game.history.at(-1);
  if (last) return `${playerName(last.player)}'s ${describeMove(last)}.`;
  return "Choose a piece, then its square. Enter the far den to win.";
}
