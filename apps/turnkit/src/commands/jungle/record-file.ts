// Files of one game or of many.
import { type GameRecord, loadRecord, loadRecords, type RulesError } from "@jungle/rules";
import type { Values } from "../../command.js";
import { InputError } from "../../errors.js";
import { type Original, readAs } from "../../io/read-text.js";
import { encodingOption, wholeNumberIn } from "../../options.js";

/** The options of every command that reads a record. */
export const RECORD_OPTIONS = {
  game: { value: "N", read: wholeNumberIn(1), help: "In a file of many games, the one to take, from 1" },
  ...encodingOption("the record"),
} as const;

export type RecordFlags = Partial<Values<typeof RECORD_OPTIONS>>;

export interface OpenedRecord {
  readonly record: GameRecord;
  /** Its file, unless that holds other games too: the record cannot stand in for those. */
  readonly original: Original | undefined;
}

export function openRecord(path: string, flags: RecordFlags): Promise<OpenedRecord> {
  return readAs(path, flags, (text, original) => {
    const { record, isAlone } = pickRecord(text, flags.game);
    return { record, original: isAlone ? original : undefined };
  });
}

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
