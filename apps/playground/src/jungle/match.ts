import {
  Game,
  type GameRecord,
  loadRecord,
  type MoveInput,
  type Player,
  type Rules,
  saveRecord,
} from "@jungle/rules";
import type { Fields } from "../links/fields.js";

/** What a link or a stored game holds. */
export const MATCH_SCHEMA = {
  record: "text",
  engine: ["player2", "player1", "none"],
  level: ["1", "2", "3", "4", "5", "6", "7", "8"],
} as const;

/** A match as text. */
export type MatchFields = Fields<typeof MATCH_SCHEMA>;

/** A game, and who plays it. Never changed in place, so a match's identity tells whether an answer is stale. */
export interface Match extends Omit<MatchFields, "record"> {
  readonly record: GameRecord;
}

/** About 8,000 plies. */
export const MAX_RECORD_LENGTH = 60_000;

/** The longest that the engine thinks. Its lower levels need far less. */
export const THINKING_MS = 1000;

/** What a first visit starts with. */
export function firstMatch(): Match {
  return { record: { game: new Game() }, engine: "player2", level: "3" };
}

/** The same players at a new board. */
export function restarted(match: Match, rules: Rules): Match {
  return { ...match, record: { game: new Game({ rules }) } };
}

/** Whether replacing this match would lose something. */
export function isUnderWay({ record: { game, annotations } }: Match): boolean {
  return game.history.length > 0 || annotations !== undefined || game.startFen !== new Game().startFen;
}

/** Whether a match holds all the moves of an earlier one, from the same start. */
export function continues({ record: { game } }: Match, { record: { game: earlier } }: Match): boolean {
  return (
    game.startFen === earlier.startFen &&
    earlier.history.every((move, ply) => String(move) === String(game.history[ply]))
  );
}

/**
 * The match with the engine on another side. `lastChoice` is what this last gave. If that handed the engine a
 * move and nothing else has been played since, the choice was a passing one, and the move is taken back.
 */
export function withEngine(match: Match, engine: Match["engine"], lastChoice: Match | undefined): Match {
  const wasPassing =
    lastChoice !== undefined &&
    isEngineTurn(lastChoice) &&
    continues(match, lastChoice) &&
    match.record.game.history.length === lastChoice.record.game.history.length + 1;
  return { ...match, engine, record: wasPassing ? lastChoice.record : match.record };
}

/** Whether the engine owes a move. */
export function isEngineTurn({ record: { game }, engine }: Match): boolean {
  return !game.outcome && game.turn === engine;
}

/** The side that people play. */
export function movableSide({ engine }: Match): Player | "both" {
  if (engine === "none") return "both";
  return engine === "player1" ? "player2" : "player1";
}

/** The match after a legal move. */
export function withMove(match: Match, move: MoveInput): Match {
  const game = match.record.game.clone();
  game.play(move);
  return { ...match, record: { ...match.record, game } };
}

/** The match before a person's last move, or `undefined` if no person has moved. */
export function withUndo(match: Match): Match | undefined {
  const { record, engine } = match;
  const plies = record.game.history.findLastIndex(({ player }) => player !== engine);
  if (plies < 0) return undefined;
  const game = record.game.clone();
  for (let left = game.history.length; left > plies; left--) game.undo();
  const comments = Object.entries(record.comments ?? {}).filter(([after]) => Number(after) <= plies);
  return { ...match, record: { ...record, game, comments: Object.fromEntries(comments) } };
}

/** Reads a record of a size that the page can keep. Throws with the reason otherwise. */
export function parseRecord(text: string): GameRecord {
  if (text.length <= MAX_RECORD_LENGTH) return loadRecord(text);
  throw new Error(
    `The playground takes records of up to ${MAX_RECORD_LENGTH.toLocaleString("en")} characters.`,
  );
}

/** A match as text, for a link or for storage. */
export function fieldsOf({ record, engine, level }: Match): MatchFields {
  return { record: saveRecord(record), engine, level };
}

/** The reverse of `fieldsOf`. Throws for a damaged record. */
export function matchOf({ record, engine, level }: MatchFields): Match {
  return { record: parseRecord(record), engine, level };
}
