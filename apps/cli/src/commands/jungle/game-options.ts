import { Game, type GameRecord, readRecord } from "@jungle/rules";
import { at } from "../../errors.js";
import { nameOf, readText } from "../../io/read-text.js";

/** The options of every command that starts from a position. */
export const GAME_OPTIONS = {
  fen: { value: "FEN", help: "Start from this position" },
  rules: {
    value: "RULES",
    multiple: true,
    help: "standard or leiden, then house rules as NAME or NAME=false",
  },
} as const;

export function newGame({ fen, rules }: { fen: string | undefined; rules: string[] }): Game {
  return new Game({ fen, rules: rules.join(" ") });
}

export async function openRecord(path: string): Promise<GameRecord> {
  const text = await readText(path);
  return at(nameOf(path), () => readRecord(text));
}
