import { quote } from "../rules-error.js";
import { TAG_NAME } from "./game-record.js";

export interface Token {
  /** A `remark` is the rest of a line after `;`. */
  readonly kind: "tag" | "comment" | "remark" | "number" | "move" | "mark" | "(" | ")" | "result";
  /** A tag's value or a comment, still escaped; a move number without its dots; else the token itself. */
  readonly text: string;
  /** The name of a tag, else empty. */
  readonly name: string;
  readonly line: number;
  /** What is wrong with a broken tag or comment. */
  readonly fault?: string;
}

const RESULT = /^(?:1-0|0-1|1\/2-1\/2|\*)$/;
const TAG_START = new RegExp(`\\[\\s*(${TAG_NAME})\\s*(?:"|[“„](.*)[”“]\\s*\\])`, "uy");
/** The rest of a tag whose writer did not escape its quotes or its backslashes, or broke its value over lines. */
const CARELESS_VALUE = /([^[]*?)"\s*\]/y;
const TAG_WITHOUT_BRACKET = /\p{L}[^[{;"\r\n]{0,100}"[^[\r\n]*"\]/uy;
const NUMBER = /(\d{1,16})(?:[\s.…]*[.…]|(?=\s))/y;
const WORD = /\*|[^\s{[;?!$()*]+/y;
/** A brace where comments open: first on its line, or after a move or a tag and any marks, numbers and result. */
const LATER_COMMENT = /(?:[\r\n]|[a-gA-G][1-9]|["”“]\s*\])[\d \t\u00a0\ufeff.…?!+#$()*/½‐–—-]*\{/.source;
const COMMENT_ENDS = {
  plain: new RegExp(`\\}|${LATER_COMMENT}`, "g"),
  escaped: new RegExp(`\\\\.|\\}|${LATER_COMMENT}`, "g"),
};
const RUNS_ON =
  "The comment has no closing } before the next { opens another. Close it, or if that { is part of its text, remove the {.";

export type CommentStyle = keyof typeof COMMENT_ENDS;

/** Where the next token stands, and what lies between it and the last one. */
interface Place {
  readonly at: number;
  readonly line: number;
  readonly linesDown: number;
  /** The lines that start with `%`, without it. */
  readonly escapedLines: readonly string[];
}

/** Cuts a text into tokens. It always stands at the start of one, or at the end. */
export class Lexer {
  readonly #text: string;
  #at = 0;
  #line = 1;
  #linesDown = 0;
  #escapedLines: readonly string[] = [];
  /** The last search for a comment's end, so that many unclosed ones do not each search the same text. */
  readonly #lastSearch = { plain: { from: 0, end: 0 }, escaped: { from: 0, end: 0 } };

  constructor(text: string) {
    this.#text = text;
    this.#skipSpace();
  }

  /** The next token's first character, or `undefined` at the end. */
  get character(): string | undefined {
    return this.#text[this.#at];
  }

  get place(): Place {
    return { at: this.#at, line: this.#line, linesDown: this.#linesDown, escapedLines: this.#escapedLines };
  }

  goBackTo({ at, line, linesDown, escapedLines }: Place): void {
    [this.#at, this.#line, this.#linesDown, this.#escapedLines] = [at, line, linesDown, escapedLines];
  }

  /** The name of the tag that starts here, if one does. */
  peekTagName(): string | undefined {
    return this.#peek(TAG_START)?.[1];
  }

  /** Whether the next token is `1.`, and not `1...`. */
  isAtMoveOne(): boolean {
    return this.#peek(/1\s*\.(?!\s*\.)/y) !== null;
  }

  next(comments: CommentStyle): Token {
    const token = this.#token(comments);
    this.#skipSpace();
    return token;
  }

  #token(comments: CommentStyle): Token {
    const line = this.#line;
    const token = (kind: Token["kind"], text: string) => ({ kind, text, name: "", line });
    const character = this.#text[this.#at];
    const startsLine = this.#linesDown > 0 || this.#at === 0;
    if (character === "[" || (startsLine && this.#peek(TAG_WITHOUT_BRACKET))) return this.#tag();
    if (character === "{") return this.#comment(comments);
    if (character === ";") return token("remark", this.#take(/.*/y).slice(1).trim());
    if (character === "(" || character === ")") return token(character, this.#take(/./y));
    if ("?!$".includes(character)) return token("mark", this.#take(/[?!]+|\$\d*/y));
    const number = this.#take(NUMBER);
    if (number) return token("number", number.replace(/\D+/, ""));
    const word = this.#take(WORD);
    const result = asResult(word);
    return result ? token("result", result) : token("move", word);
  }

  #tag(): Token {
    const { place } = this;
    const { line } = place;
    const [opening = "", name = "", curlyQuoted] = this.#peek(TAG_START) ?? [];
    this.#advanceTo(this.#at + opening.length);
    const text = curlyQuoted ?? (name ? this.#tagValue() : undefined);
    if (text !== undefined) return { kind: "tag", name, text, line };
    this.goBackTo(place);
    const fault = `${quote(this.#take(/[^\r\n]*/y))} is not a tag, which looks like [Name "value"].`;
    return { kind: "tag", name, text: "", line, fault };
  }

  #tagValue(): string | undefined {
    const start = this.#at;
    const end = this.#find(/\\[^\r\n]|["\r\n]/g);
    this.#at = end;
    if (this.#take(/"\s*\]/y)) return this.#text.slice(start, end);
    this.#at = start;
    const [whole = "", value] = this.#peek(CARELESS_VALUE) ?? [];
    this.#advanceTo(start + whole.length);
    return value && onOneLine(value);
  }

  /** A comment that has lost its brace is taken to end with its line. */
  #comment(style: CommentStyle): Token {
    const [start, line] = [++this.#at, this.#line];
    const end = this.#commentEnd(style);
    if (this.#text[end] === "}") {
      this.#advanceTo(end + 1);
      return { kind: "comment", name: "", text: onOneLine(this.#text.slice(start, end)), line };
    }
    this.#take(/[^\r\n]*/y);
    const fault = end === this.#text.length ? "The comment has no closing }." : RUNS_ON;
    return { kind: "comment", name: "", text: "", line, fault };
  }

  /** Where the comment's brace is, or else the sign of a later comment, or the end of the text. */
  #commentEnd(style: CommentStyle): number {
    if (style === "escaped") {
      // `saveRecord` writes any text between the braces, but never a line break.
      const end = this.#find(/\\.|[}\r\n]/g);
      if (this.#text[end] === "}") return end;
    }
    const last = this.#lastSearch[style];
    if (this.#at < last.from || this.#at > last.end) {
      this.#lastSearch[style] = { from: this.#at, end: this.#find(COMMENT_ENDS[style]) };
    }
    return this.#lastSearch[style].end;
  }

  /** Passes white space, and the lines that PGN hides behind a `%` in their first column. */
  #skipSpace(): void {
    const line = this.#line;
    const escapedLines: string[] = [];
    this.#take(/\s*/y);
    while (this.#text[this.#at] === "%" && "\r\n\ufeff".includes(this.#text[this.#at - 1] ?? "")) {
      escapedLines.push(this.#take(/[^\r\n]*/y).slice(1));
      this.#take(/\s*/y);
    }
    this.#linesDown = this.#line - line;
    this.#escapedLines = escapedLines;
  }

  /** Where a pattern next matches something other than an escape, or else the end of the text. */
  #find(pattern: RegExp): number {
    let found = this.#peek(pattern);
    while (found?.[0].startsWith("\\")) found = pattern.exec(this.#text);
    return found?.index ?? this.#text.length;
  }

  #peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    return pattern.exec(this.#text);
  }

  #take(pattern: RegExp): string {
    const found = this.#peek(pattern)?.[0] ?? "";
    this.#advanceTo(this.#at + found.length);
    return found;
  }

  #advanceTo(end: number): void {
    for (const text = this.#text; this.#at < end; this.#at++) {
      if (text[this.#at] === "\n" || (text[this.#at] === "\r" && text[this.#at + 1] !== "\n")) this.#line++;
    }
  }
}

function onOneLine(text: string): string {
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  return lines.filter(Boolean).join(" ");
}

/** A result in its plain form, also from what a word processor makes of one (`1–0`, `½-½`). */
export function asResult(word: string): string | undefined {
  const plain = word.trim().replaceAll("½", "1/2").replace(/[‐–—]/g, "-");
  return RESULT.test(plain) ? plain : undefined;
}
