import { Game } from "@jungle/rules";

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
