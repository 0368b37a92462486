/** A judgement of a move, or any other of PGN's numeric glyphs, from `$0` to `$255`. `$1` to `$6` read as the first six. */
export type Mark = "!" | "?" | "!!" | "??" | "!?" | "?!" | `$${number}`;

/** `$1` to `$6`, in order. */
const SYMBOLS: readonly Mark[] = ["!", "?", "!!", "??", "!?", "?!"];
const LAST_GLYPH = 255;

/** A mark in its usual spelling, if the text is one. */
export function parseMark(text: string): Mark | undefined {
  if (!/^\$\d+$/.test(text)) return SYMBOLS.find((symbol) => symbol === text);
  const glyph = Number(text.slice(1));
  return glyph > LAST_GLYPH ? undefined : (SYMBOLS[glyph - 1] ?? `$${glyph}`);
}

/** Marks as they follow a move. PGN allows one symbol, and numbers for the rest: `?! $14`. */
export function formatMarks(marks: readonly Mark[]): string {
  const spell = (mark: Mark, index: number) => {
    if (!SYMBOLS.includes(mark)) return ` ${mark}`;
    return index === 0 ? mark : ` $${SYMBOLS.indexOf(mark) + 1}`;
  };
  return marks.map(spell).join("");
}
