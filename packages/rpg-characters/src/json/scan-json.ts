// `JSON.parse` tells neither where a value is nor that a key came twice, and on Node 20 often not where it failed.

import { MAX_DEPTH } from "../errors/limits.js";
import { quote } from "../text/wording.js";
import { printParseErrorCode, visit } from "./jsonc-parser.js";

export type Path = readonly (string | number)[];

/** `line` counts from 1, and `offset` from 0. */
export interface Place {
  readonly offset: number;
  readonly line: number;
}

/** The first fault in a text's syntax. It ends the scan, where the parser would try to recover. */
export class SyntaxFault {
  constructor(
    readonly message: string,
    readonly place: Place,
  ) {}
}

const ADVICE: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: "A key in double quotes must come here.",
  ColonExpected: 'A ":" must come before it.',
  CommaExpected: "A comma or a closing bracket must come before it.",
  ValueExpected: "A value must come here.",
  InvalidSymbol: "Keys and texts go in straight double quotes, and numbers are written like 0.5.",
  UnexpectedEndOfString: "A text must end with a double quote, on the same line.",
  InvalidCharacter: "A text cannot hold a tab or another control character. Write \\t for a tab.",
  InvalidEscapeCharacter: "Write \\\\ for a backslash.",
  EndOfFileExpected: "Nothing may follow the last closing bracket.",
};

/**
 * Visits each key, and each value that has none, in order. `isRepeated` is for a key that its object already had.
 * Gives the first fault in the syntax, if there is one.
 */
export function scanJson(
  text: string,
  visitor: (path: () => Path, place: Place, isRepeated: boolean) => void,
): SyntaxFault | undefined {
  /** For each open object, its keys so far. `undefined` stands for an open list. */
  const open: (Set<string> | undefined)[] = [];
  const onValue = (offset: number, line: number, path: () => Path) => {
    if (!open.at(-1)) visitor(path, { offset, line: line + 1 }, false);
  };
  const onBegin = (keys: Set<string> | undefined, offset: number, line: number, path: () => Path) => {
    onValue(offset, line, path);
    if (open.push(keys) <= MAX_DEPTH) return;
    throw new SyntaxFault(`Lists and objects are nested more than ${MAX_DEPTH} deep.`, {
      offset,
      line: line + 1,
    });
  };
  const callbacks: Parameters<typeof visit>[1] = {
    onObjectBegin: (offset, _length, line, _column, path) => onBegin(new Set(), offset, line, path),
    onArrayBegin: (offset, _length, line, _column, path) => onBegin(undefined, offset, line, path),
    onLiteralValue: (_value, offset, _length, line, _column, path) => onValue(offset, line, path),
    onObjectEnd: () => open.pop(),
    onArrayEnd: () => open.pop(),
    onObjectProperty(key, offset, _length, line, _column, path) {
      const keys = open.at(-1) as Set<string>;
      visitor(() => [...path(), key], { offset, line: line + 1 }, keys.has(key));
      keys.add(key);
    },
    onError(code, offset, length, line) {
      const isCutShort =
        offset === text.length || (open.length > 0 && offset + length >= text.trimEnd().length);
      const message = describeFault(text, offset, isCutShort, ADVICE[printParseErrorCode(code)]);
      throw new SyntaxFault(message, { offset, line: line + 1 });
    },
  };
  try {
    visit(text, callbacks, { disallowComments: true });
    return undefined;
  } catch (error) {
    if (error instanceof SyntaxFault) return error;
    throw error;
  }
}

function describeFault(text: string, offset: number, isCutShort: boolean, advice = ""): string {
  const [rest] = text.slice(offset, offset + 200).split(/[\r\n]/);
  const isClosingBracket = /^[\]}]/.test(rest);
  if (text.trim() === "") return "The file is empty.";
  if (/^\/[/*]|^#/.test(rest)) return 'JSON has no comments. Notes can go in a "description".';
  if (isClosingBracket && text.slice(0, offset).trimEnd().endsWith(","))
    return `JSON allows no comma before "${rest[0]}".`;
  if (isCutShort && !isClosingBracket)
    return "The JSON ends too early: it is cut short, or lacks a closing bracket.";
  if (/^\s/.test(rest))
    return "There is a special space here, such as a no-break space. JSON needs an ordinary one.";
  return `Not valid JSON at ${quote(rest)}. ${advice}`.trimEnd();
}
