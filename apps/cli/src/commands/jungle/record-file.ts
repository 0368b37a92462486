// Files of one game or of many.
import { readFileSync, statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { type Game, type GameRecord, loadRecord, loadRecords, type RulesError } from "@jungle/rules";
import { decode } from "../../../../common/src/decode.js";
import { optionalWholeNumber } from "../../arguments.js";
import { InputError } from "../../errors.js";
import { MAX_BYTES } from "../../io/read-text.js";
import { isPlainFile } from "../../io/write-text.js";

/** The option of every command that reads a record. */
export const RECORD_OPTIONS = {
  game: { value: "N", help: "In a file of many games, the one to take, from 1" },
} as const;

export const gameNumberOf = ({ game }: { game: string | undefined }): number | undefined =>
  optionalWholeNumber(game, "--game", 1);

/** The game of that number, or else the only one. `isAlone` says whether the text holds nothing else. */
export function pickRecord(
  text: string,
  number: number | undefined,
): { record: GameRecord; isAlone: boolean } {
  try {
    if ((number ?? 1) === 1) return { record: loadRecord(text), isAlone: true };
  } catch (error) {
    const { gameNumber, code, message } = error as RulesError;
    if (gameNumber !== 2 && code !== "limit-exceeded") throw error;
    if (number === undefined) throw new InputError(`${message} In a file of many, choose one with --game N.`);
  }
  const [record] = loadRecords(text, { fromGame: number });
  if (!record) throw new InputError(`There is no game ${number}: the file ends before it.`);
  return { record, isAlone: false };
}

/** What a file holds about this very game, unless it is new or empty. A file that holds anything else is refused. */
export function recordOfGame(game: Game, path: string): GameRecord | undefined {
  if (!isPlainFile(path) || statSync(path).size === 0) return undefined;
  const refusal = (content: string) =>
    new InputError(`${path} holds ${content}, which saving would erase. Choose another file.`);
  let record: GameRecord;
  try {
    record = loadRecord(textOf(path));
  } catch {
    requireNoCollection(path);
    throw refusal("something other than a readable record");
  }
  if (isDeepStrictEqual(record.game.toJSON(), game.toJSON())) return record;
  throw refusal("another game, or this one at another stage");
}

/** Refuses to let one game replace many. */
export function requireNoCollection(path: string): void {
  if (isPlainFile(path) && isCollection(textOf(path))) {
    throw new InputError(
      `${path} holds several games, and saving would leave only one. Choose another file.`,
    );
  }
}

/** Any prose reads as damaged games, so at least one must be sound. */
function isCollection(text: string): boolean {
  let count = 0;
  let hasSoundGame = false;
  for (const _ of loadRecords(text, { onError: () => count++ })) {
    hasSoundGame = true;
    if (++count > 1) break;
  }
  return hasSoundGame && count > 1;
}

/** A file that cannot be read as text holds no games. */
function textOf(path: string): string {
  try {
    return decode(readFileSync(path).subarray(0, MAX_BYTES), path).text;
  } catch {
    return "";
  }
}
