// How the commands show a game.
import { ownerSymbol, renderBoard, type Theme } from "@jungle/cli-symbols";
import type { Game, GameRecord, Language, Player } from "@jungle/rules";
import { UsageError } from "../../errors.js";
import { print, printable } from "../../io/output.js";
import { CHINESE } from "./words/chinese.js";
import { ENGLISH } from "./words/english.js";
import { FRENCH } from "./words/french.js";
import type { Words } from "./words/words.js";

const WORDS: Readonly<Record<Language, Words>> = { en: ENGLISH, fr: FRENCH, zh: CHINESE };

/** The options of every command that draws the board. */
export const THEME_OPTIONS = {
  ascii: { help: "Draw without emoji" },
  theme: { choices: ["emoji", "ascii", "chinese"], help: "What to draw with (default: emoji)" },
} as const;

export function themeOf({ ascii, theme }: { ascii: boolean; theme: Theme | undefined }): Theme {
  if (ascii && theme !== undefined && theme !== "ascii")
    throw new UsageError(`Give --ascii or --theme ${theme}, not both.`);
  return theme ?? (ascii ? "ascii" : "emoji");
}

export interface View {
  readonly theme: Theme;
  /** The player at the bottom, by default player 1. */
  readonly seat?: Player;
  /** By default English. */
  readonly language?: Language;
}

export const wordsOf = ({ language = "en" }: View): Words => WORDS[language];

export function drawBoard(
  { board, history }: Game,
  { theme, seat = "player1" }: View,
  destinations: string[] = [],
): void {
  print(
    `\n${renderBoard(board, { theme, seat, coordinates: true, lastMove: history.at(-1), destinations })}\n`,
  );
}

export function playerName(record: GameRecord, player: Player, view: View): string {
  return printable(record[player] ?? wordsOf(view).player(player.slice(-1)));
}

export function describeTurn(record: GameRecord, view: View): string {
  const { turn } = record.game;
  const symbol = view.theme === "emoji" ? ownerSymbol(turn) : turn.slice(-1);
  return wordsOf(view).toMove(playerName(record, turn, view), symbol);
}
