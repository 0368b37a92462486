import { quote, RulesError } from "../rules-error.js";
import { unescapeText } from "./escapes.js";
import { TAG_NAME } from "./game-record.js";

export interface Token {
  readonly kind: "tag" | "comment" | "number" | "result" | "move";
  /** A tag's value, a comment without its braces, a move number without its dots, a result or a move. */
  readonly text: string;
  /** The name of a tag, else empty. */
  readonly name: string;
  readonly line: number;
}

const TAG = new RegExp(`\\[\\s*(${TAG_NAME})\\s*(?:"|[“„](.*)[”“]\\s*\\])`, "uy");
const RESULT = /^(?:1-0|0-1|1\/2-1\/2|\*)$/;

/** Splits a record into tokens, each only when it is asked for: the version is read before all else. */
export function* tokensOf(record: string): Generator<Token, undefined> {
  const text = record.replace(/\r\n?/g, "\n");
  let at = 0;
  let line = 1;

  function advanceTo(end: number): void {
    for (; at < end; at++) if (text[at] === "\n") line++;
  }

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) advanceTo(pattern.lastIndex);
    return match;
  }

  /** Moves past the next `closer` that no backslash escapes, and gives what came before it. */
  function takeUntil(closer: string): string | undefined {
    let end = at;
    while (end < text.length && text[end] !== closer) end += text[end] === "\\" ? 2 : 1;
    if (end >= text.length) return undefined;
    const body = text.slice(at, end);
    advanceTo(end + 1);
    return body;
  }

  function tag(): Token {
    const [first, start] = [line, at];
    const [, name, curlyQuoted] = take(TAG) ?? [];
    const value = curlyQuoted ?? (name && takeUntil('"'));
    if (value !== undefined && line === first && (curlyQuoted !== undefined || take(/\s*\]/y))) {
      return { kind: "tag", name, text: unescapeText(value), line: first };
    }
    const found = quote(text.slice(start).split("\n", 1)[0]);
    throw new RulesError("bad-record", `${found} is not a tag, which looks like [Name "value"].`, first);
  }

  function comment(): Token {
    const first = line;
    const body = takeUntil("}");
    if (body === undefined) throw new RulesError("bad-record", "The comment has no closing }.", first);
    const lines = body.split("\n").map((part) => part.trim());
    return { kind: "comment", name: "", text: unescapeText(lines.filter(Boolean).join(" ")), line: first };
  }

  function word(): Token {
    const number = take(/(\d{1,16})[.…]+(?: +[.…]+)?/y);
    if (number) return { kind: "number", name: "", text: number[1], line };
    // A mark such as `?!` is kept as a comment.
    const remark = take(/;(.*)|([?!]+)/y);
    if (remark) return { kind: "comment", name: "", text: (remark[1] ?? remark[2]).trim(), line };
    const found = take(/[^\s{[;?!]+/y)?.[0] ?? "";
    const result = asResult(found);
    return { kind: result ? "result" : "move", name: "", text: result ?? found, line };
  }

  for (take(/\s*/y); at < text.length; take(/\s*/y)) {
    yield text[at] === "[" ? tag() : take(/\{/y) ? comment() : word();
  }
}

/** A result in its plain form, also from what a word processor makes of one (`1–0`, `½-½`). */
export function asResult(word: string): string | undefined {
  const plain = word.trim().replaceAll("½", "1/2").replace(/[‐–—]/g, "-");
  return RESULT.test(plain) ? plain : undefined;
}
