import { quote, RulesError, requireOptions } from "../rules-error.js";
import { type GameRecord, MAX_LENGTH, requireText, tooLong } from "./game-record.js";
import { damaged } from "./move-reader.js";
import { readGame } from "./read-game.js";
import { Scanner } from "./scanner.js";

/** How to read a text of many games. */
export interface LoadRecordsOptions {
  /** The number of the first game to read, from 1. Those before it are passed over without being played. */
  readonly fromGame?: number | undefined;
  /** Is told of each damaged game, which is then left out. Without it, the first such game throws. */
  readonly onError?: ((error: RulesError) => void) | undefined;
}

/**
 * Reads a record, or another program's game in the manner of PGN, and replays it, so that undo, repetitions and
 * the capture clock work as before.
 * @throws {@link RulesError} `bad-record`, with the `line` at fault, and a `gameNumber` of 2 if a second game
 * follows; `newer-version`; `limit-exceeded` past ten million characters.
 */
export function loadRecord(text: string): GameRecord {
  if (requireText(text, "A record").length > MAX_LENGTH) throw tooLong();
  const scanner = new Scanner(text, false);
  if (scanner.isAtEnd) throw damaged({ line: 1 }, "This is not a game record: it is empty.");
  const record = readGame(scanner);
  if (scanner.isAtEnd) return record;
  const error = damaged(scanner, "More follows the result, but a record holds one game.");
  throw Object.assign(error, { gameNumber: 2 });
}

/**
 * Reads the games of a text one by one, each when it is asked for. Each may have ten million characters.
 * @throws {@link RulesError} `invalid-argument` at once. When a damaged game is reached, what `loadRecord` would,
 * with its `gameNumber`, and its `line` in the whole text.
 */
export function loadRecords(text: string, options: LoadRecordsOptions = {}): IterableIterator<GameRecord> {
  requireText(text, "A record");
  requireOptions(options, ["fromGame", "onError"]);
  const { fromGame = 1, onError } = options;
  if (!Number.isInteger(fromGame) || fromGame < 1) {
    throw new RulesError("invalid-argument", `fromGame is a game's number, from 1, not ${quote(fromGame)}.`);
  }
  if (onError !== undefined && typeof onError !== "function") {
    throw new RulesError("invalid-argument", `onError is a function, not ${quote(onError)}.`);
  }
  return recordsOf(new Scanner(text, true), fromGame, onError);
}

function* recordsOf(
  scanner: Scanner,
  fromGame: number,
  onError: LoadRecordsOptions["onError"],
): IterableIterator<GameRecord> {
  for (let gameNumber = 1; !scanner.isAtEnd; gameNumber++, scanner.nextGame()) {
    if (gameNumber < fromGame) continue;
    let record: GameRecord;
    try {
      record = readGame(scanner);
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      Object.assign(error, { gameNumber, message: `Game ${gameNumber}: ${error.message}` });
      if (!onError) throw error;
      onError(error);
      continue;
    }
    yield record;
  }
}
