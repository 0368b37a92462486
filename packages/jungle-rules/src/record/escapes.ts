// Tag values and comments are written on one line, with a backslash before whatever would end them.

const NAMED: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };

/** `closer` is the character that ends the text: `"` or `}`. */
export function escapeText(text: string, closer: string): string {
  return text.replace(/[\\"}\p{Cc}\p{Cs}\u2028\u2029]/gu, (character) => {
    if (character === "\\" || character === closer) return `\\${character}`;
    if ('"}'.includes(character)) return character;
    const name = Object.keys(NAMED).find((letter) => NAMED[letter] === character);
    return `\\${name ?? `u${character.charCodeAt(0).toString(16).padStart(4, "0")}`}`;
  });
}

/** A backslash that starts no escape stands for itself. */
export function unescapeText(text: string): string {
  return text.replace(/\\(u[\da-fA-F]{4}|[\\"}nrt])/g, (_, code: string) =>
    code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (NAMED[code] ?? code),
  );
}

/** A tag's value in another program's file, where PGN knows two escapes only. */
export const unescapePgn = (text: string): string => text.replace(/\\([\\"])/g, "$1");
