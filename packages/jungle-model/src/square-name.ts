// Files and ranks count from 0 here. Files are lettered as a spreadsheet's columns are: `aa` follows `z`.
import { ModelError, show } from "./model-error.js";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

export function formatSquare(file: number, rank: number): string {
  let letters = "";
  for (let rest = file; rest >= 0; rest = Math.floor(rest / LETTERS.length) - 1) {
    letters = LETTERS[rest % LETTERS.length] + letters;
  }
  return `${letters}${rank + 1}`;
}

/** Gives `undefined` for text that names no square of any board. */
export function parseSquare(name: string): { file: number; rank: number } | undefined {
  if (typeof name !== "string") {
    throw new ModelError("invalid-argument", `Expected a square such as "g3", got ${show(name)}.`);
  }
  const [, letters, digits] = /^([a-z]+)([1-9]\d*)$/.exec(name.trim().toLowerCase()) ?? [];
  if (letters === undefined) return undefined;
  const count = [...letters].reduce((sum, letter) => sum * LETTERS.length + LETTERS.indexOf(letter) + 1, 0);
  return { file: count - 1, rank: Number(digits) - 1 };
}
