// `JSON.parse` tells neither where a value is nor that a key came twice, and on Node 20 often not where it failed.
import { MAX_DEPTH } from "../limits.js";
import { quote } from "../text.js";

export type Path = readonly (string | number)[];

/** `path` is reused between calls. `repeated` is for a key that its object already had. */
export type Visitor = (path: Path, offset: number, repeated: boolean) => void;

export interface SyntaxFault {
  readonly offset: number;
  readonly message: string;
}

const SPACE = /[ \t\r\n]*/y;
const STRING = /"[ !#-[\]-\uffff]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[ !#-[\]-\uffff]*)*"/y;
const SCALAR = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
/** What is left of a text that was cut in the middle of a token, or between two. */
const UNFINISHED = /^(?:"[^"\\\n]*(?:\\.[^"\\\n]*)*\\?|[\w.+-]*)$/;

/** Visits each value of a JSON text in order, and gives the first fault in its syntax. */
export function scanJson(text: string, visit: Visitor): SyntaxFault | undefined {
  const path: (string | number)[] = [];
  /** For each open object, its keys so far. `undefined` stands for an open list. */
  const open: (Set<string> | undefined)[] = [];
  let at = 0;

  function take(token: string | RegExp): boolean {
    SPACE.lastIndex = at;
    SPACE.test(text);
    at = SPACE.lastIndex;
    if (typeof token !== "string") token.lastIndex = at;
    const found = typeof token === "string" ? text.startsWith(token, at) : token.test(text);
    if (found) at = typeof token === "string" ? at + token.length : token.lastIndex;
    return found;
  }
  const closer = () => (open.at(-1) ? "}" : "]");
  const expected = (what: string) => ({ offset: at, message: complaint(text, at, what, open.length > 0) });

  for (;;) {
    take("");
    const [start, keys] = [at, open.at(-1)];
    let repeated = false;
    if (keys) {
      if (!take(STRING)) return expected("a key in double quotes");
      const key: string = JSON.parse(text.slice(start, at));
      if (!take(":")) return expected('":"');
      path[path.length - 1] = key;
      repeated = keys.has(key);
      keys.add(key);
    }
    visit(path, start, repeated);

    if (take("{") || take("[")) {
      open.push(text[at - 1] === "{" ? new Set() : undefined);
      if (path.push(0) > MAX_DEPTH) return { offset: at, message: `Nested over ${MAX_DEPTH} deep.` };
      take("");
      if (text[at] !== closer()) continue;
    } else if (!take(STRING) && !take(SCALAR)) {
      return expected("a value");
    }

    while (open.length > 0 && take(closer())) {
      open.pop();
      path.pop();
    }
    if (open.length === 0) return take(/$/y) ? undefined : expected("nothing more");
    if (!take(",")) return expected(`"," or "${closer()}"`);
    if (!open.at(-1)) path[path.length - 1] = Number(path.at(-1)) + 1;
  }
}

function complaint(text: string, at: number, expected: string, isOpen: boolean): string {
  const rest = text.slice(at, at + 200);
  if (text.trim() === "") return "It is empty.";
  if (isOpen && UNFINISHED.test(text.slice(at).trimEnd())) {
    return "The JSON ends too early: it is cut short, or lacks a closing bracket.";
  }
  if (/^\/[/*]|^#/.test(rest)) return 'JSON has no comments. Notes can go in a "description".';
  if (/^[\]}]/.test(rest) && text.slice(0, at).trimEnd().endsWith(",")) {
    return `JSON allows no comma before "${rest[0]}".`;
  }
  if (/^\s/.test(rest)) return "JSON allows only ordinary spaces between values, and this one is special.";
  return `Not valid JSON: expected ${expected} at ${quote(rest.split(/[\r\n]/)[0])}.`;
}
