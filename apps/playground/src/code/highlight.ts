/** A run of code in one colour. A `fold` is the part of a long string that starts out of sight. */
export interface Span {
  readonly kind: "plain" | "string" | "comment" | "keyword" | "number" | "fold";
  readonly text: string;
}

const TOKEN =
  /("[^"\\]*(?:\\.[^"\\]*)*"|`[^`\\]*(?:\\.[^`\\]*)*`|\/\/[^\n]*|\b(?:import|from|const|new|for|of|if|try|catch)\b|\b\d[\d.]*)/s;
const SHOWN_LINES = 3;
const SHOWN_CHARACTERS = 300;
const HALF_A_CHARACTER = /\p{Surrogate}$/u;

/** Colours one of the pages' snippets. Long strings are folded, so that the calls stay in sight. */
export function highlight(code: string): Span[] {
  return code.split(TOKEN).flatMap((text, index): Span[] => {
    if (index % 2 === 0) return [{ kind: "plain", text }];
    if (/^["`]/.test(text)) return fold(text);
    if (text.startsWith("//")) return [{ kind: "comment", text }];
    return [{ kind: /^\d/.test(text) ? "number" : "keyword", text }];
  });
}

function fold(text: string): Span[] {
  const start = text.slice(0, SHOWN_CHARACTERS).replace(HALF_A_CHARACTER, "");
  const shown = start.split("\n", SHOWN_LINES).join("\n");
  if (text.length - shown.length < 40) return [{ kind: "string", text }];
  return [
    { kind: "string", text: shown },
    { kind: "fold", text: text.slice(shown.length, -1) },
    { kind: "string", text: text[0] },
  ];
}
