import type { Animal } from "@jungle/model";
import { animalOf } from "./generator/pieces.js";
import { parseSquare } from "./generator/squares.js";
import { ENGLISH, notAMove } from "./language/english.js";
import { sayRefusal, straySquare } from "./language/phrases.js";
import { ANIMALS, parseLetter } from "./names.js";
import type { Refusal, RefusalFields } from "./refusal.js";
import { quote, type RefusalCode } from "./rules-error.js";

/**
 * A move as people type it (`g3g4`, `G3-G4`, `g3 g4`, `g3xg4`, `Rg4`, `rat g4`, `éléphant a4`, `鼠g4`), or its two
 * squares.
 */
export type MoveInput = string | { readonly from: string; readonly to: string };

/** What a player asked for. At least one of `animal` and `from` is there. */
export interface Intent {
  readonly animal: number | undefined;
  readonly from: number | undefined;
  readonly to: number;
}

/**
 * Each animal's names in English, French and Chinese, as `tidy` leaves them. A single letter is always that of a
 * FEN: French has none of its own, as chat and chien, and loup and lion, start alike.
 */
const WORDS: Readonly<Record<Animal, string>> = {
  rat: "rat souris 鼠 老鼠",
  cat: "cat chat 猫 貓",
  dog: "dog chien 狗 犬",
  wolf: "wolf loup 狼",
  leopard: "leopard panthere 豹 豹子",
  tiger: "tiger tigre 虎 老虎",
  lion: "lion 狮 獅 狮子 獅子",
  elephant: "elephant 象 相 大象",
};

const MAX_LENGTH = 100;
const NAME = Object.values(WORDS).join(" ").replaceAll(" ", "|");
const ANIMAL = `(?:l[ea] |l['’])?(${NAME})|([rcdwpjtle])`;
const SQUARE = "[a-z]\\d+";
const LINK = "[-‐–—x×:,→]|->|to|takes| (?:a|en|vers|prend) |[走跳]?[到至]|[走跳吃]";
const MOVE = new RegExp(`^(?:${ANIMAL})?? ?(${SQUARE})? ?(?:${LINK})? ?(${SQUARE})$`);
const LONE_ANIMAL = new RegExp(`^(?:${ANIMAL})$`);

export const refusal = (
  code: RefusalCode,
  fields: RefusalFields,
  message = sayRefusal(ENGLISH, code, fields),
): Refusal => Object.freeze({ legal: false, code, message, ...fields });

/** Reads a move without looking at the board. */
export function readMove(input: MoveInput): Intent | Refusal {
  const text = typeof input === "object" && input !== null ? squaresOf(input) : input;
  if (typeof text !== "string") return refusal("unreadable-move", {}, notAMove(quote(text)));
  const parts = text.length <= MAX_LENGTH ? MOVE.exec(tidy(text)) : null;
  const [, name, letter, from, to = ""]: (string | undefined)[] = parts ?? [];
  const animal = animalNamed(name, letter);
  if (animal === undefined && from === undefined) return refusal("unreadable-move", { input: text });
  const squares = from === undefined ? { to } : { from, to };
  if (straySquare(squares)) return refusal("unreadable-move", { input: text, ...squares });
  return { animal, from: from === undefined ? undefined : parseSquare(from), to: parseSquare(to) as number };
}

/** The animal that a text names, in any way that a move may. */
export function readAnimal(text: string): number | undefined {
  const isShort = typeof text === "string" && text.length <= MAX_LENGTH;
  const [, name, letter] = (isShort && LONE_ANIMAL.exec(tidy(text))) || [];
  return animalNamed(name, letter);
}

function squaresOf(input: MoveInput): unknown {
  const { from, to } = input as Exclude<MoveInput, string>;
  return typeof from === "string" && typeof to === "string" ? `${from}-${to}` : input;
}

/** Accents go, and full-width letters, as Chinese keyboards type them, become plain ones. */
function tidy(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim().replace(/\s+/g, " ");
}

function animalNamed(name: string | undefined, letter: string | undefined): number | undefined {
  if (name) return ANIMALS.findIndex((animal) => WORDS[animal].split(" ").includes(name));
  return letter ? animalOf(parseLetter(letter)) : undefined;
}
