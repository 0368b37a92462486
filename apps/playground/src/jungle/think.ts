import { Engine } from "@jungle/engine";
import { loadRecord } from "@jungle/rules";

/** The longest that the engine thinks. Its lower levels need far less. */
export const THINKING_MS = 1000;

/** A position to find a move in. The whole record goes, so that the engine knows about repetitions. */
export interface Question {
  readonly record: string;
  readonly level: number;
}

/** The engine's move, such as `g3g4`. */
export function think({ record, level }: Question): string {
  const { move } = new Engine({ level }).search(loadRecord(record).game, { timeMs: THINKING_MS });
  return String(move);
}
