import type { Animal } from "@jungle/model";
import { animalOf } from "./generator/pieces.js";
import { parseSquare } from "./generator/squares.js";
import { ANIMALS, parseLetter } from "./names.js";
import { quote, type RefusalCode } from "./rules-error.js";

/** A move as people type it (`g3g4`, `G3-G4`, `g3 g4`, `g3xg4`, `Rg4`, `rat g4`), or its two squares. */
export type MoveInput = string | { readonly from: string; readonly to: string };

/** Why a move cannot be played. */
export interface Refusal {
  readonly legal: false;
  readonly code: RefusalCode;
  /** A sentence for the player, which teaches the rule. */
  readonly message: string;
}

/** What a player asked for. At least one of `animal` and `from` is there. */
export interface Intent {
  readonly animal: number | undefined;
  readonly from: number | undefined;
  readonly to: number;
}

const MAX_LENGTH = 100;
const ANIMAL = `${ANIMALS.join("|")}|[rcdwpjtle]`;
const SQUARE = "[a-z]\\d+";
const LINK = "[-‐–—x×:,→]|->|to|takes";
const MOVE = new RegExp(`^(${ANIMAL})?? ?(${SQUARE})? ?(?:${LINK})? ?(${SQUARE})$`);

export const refusal = (code: RefusalCode, message: string): Refusal =>
  Object.freeze({ legal: false, code, message });

/** Reads a move without looking at the board. */
export function readMove(input: MoveInput): Intent | Refusal {
  const text = typeof input === "object" && input !== null ? squaresOf(input) : input;
  const parts = typeof text === "string" && text.length <= MAX_LENGTH ? MOVE.exec(tidy(text)) : null;
  const [, animal, from, to = ""]: (string | undefined)[] = parts ?? [];
  if (animal === undefined && from === undefined) {
    const forms = "Give two squares (g3g4), or an animal and a square (rat g4, Rg4).";
    return refusal("unreadable-move", `${quote(text)} is not a move. ${forms}`);
  }
  const stray = [from, to].find((name) => name !== undefined && parseSquare(name) === undefined);
  if (stray !== undefined) return refusal("unreadable-move", offBoard(stray));
  return {
    animal: animal === undefined ? undefined : readAnimal(animal),
    from: from === undefined ? undefined : parseSquare(from),
    to: parseSquare(to) as number,
  };
}

export function offBoard(name: unknown): string {
  return `There is no square ${quote(name)}: files go from a to g, and ranks from 1 to 9.`;
}

function squaresOf(input: MoveInput): unknown {
  const { from, to } = input as Exclude<MoveInput, string>;
  return typeof from === "string" && typeof to === "string" ? `${from}-${to}` : input;
}

/** Full-width letters, as Chinese keyboards type them, become plain ones. */
function tidy(text: string): string {
  return text.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");
}

function readAnimal(word: string): number {
  return word.length === 1 ? animalOf(parseLetter(word)) : ANIMALS.indexOf(word as Animal);
}
