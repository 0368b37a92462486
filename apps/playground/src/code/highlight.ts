/** A run of code in one colour. A `fold` stands for text that is left out. */
export interface Span {
  readonly kind: "plain" | "string" | "comment" | "keyword" | "number" | "fold";
  readonly text: string;
}

const TOKEN =
  /("[^"\\]*(?:\\.[^"\\]*)*"|`[^`\\]*(?:\\.[^`\\]*)*`|\/\/[^\n]*|\b(?:import|from|const|new|for|of|if)\b|\b\d[\d.]*)/s;
const SHOWN_LINES = 3;
const SHOWN_CHARACTERS = 300;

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
  const shown = text.slice(0, SHOWN_CHARACTERS).split("\n", SHOWN_LINES).join("\n");
  if (text.length - shown.length < 40) return [{ kind: "string", text }];
  return [
    { kind: "string", text: shown },
    { kind: "fold", text: "… the rest is in the copy" },
    { kind: "string", text: text[0] },
  ];
}
