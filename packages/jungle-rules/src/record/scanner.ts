import { quote, RulesError } from "../rules-error.js";
import { MAX_LENGTH, TAG_NAME, tooLong } from "./game-record.js";

export interface Token {
  /** A `remark` is the rest of a line after `;`. */
  readonly kind: "tag" | "comment" | "remark" | "number" | "move" | "mark" | "(" | ")" | "result";
  /** A tag's value or a comment, still escaped; a move number without its dots; else the token itself. */
  readonly text: string;
  /** The name of a tag, else empty. */
  readonly name: string;
  readonly line: number;
}

const RESULT = /^(?:1-0|0-1|1\/2-1\/2|\*)$/;
const TAG_START = new RegExp(
  `\\[[^\\S\\r\\n]*(${TAG_NAME})[^\\S\\r\\n]*(?:"|[“„](.*)[”“][^\\S\\r\\n]*\\])`,
  "uy",
);
/** The rest of a tag whose writer did not escape its quotes or its backslashes. */
const CARELESS_VALUE = /([^[\r\n]*?)"[^\S\r\n]*\]/y;
const TAG_WITHOUT_BRACKET = /\p{L}[^[{;\r\n]*"\]/uy;
const NUMBER = /(\d{1,16})(?:[.…]+(?: +[.…]+)?|(?=\s))/y;
const WORD = /\*|[^\s{[;?!$()*]+/y;
const FIRST_NUMBER = /1\.(?! *\.)/y;
/** Where another game starts: at a line that opens with a tag, or at a move 1 on the line after a result. */
const NEXT_GAME = /[\r\n][^\S\r\n]*\[\w+ +"[^\r\n]*"\]|(?:1-0|0-1|1\/2|\*)[^\S\r\n]*[\r\n]\s*1\./;
const COMMENT_ENDS = {
  plain: new RegExp(`\\}|${NEXT_GAME.source}`, "g"),
  escaped: new RegExp(`\\\\.|\\}|${NEXT_GAME.source}`, "g"),
  version1: /\\.|\}/g,
};

/**
 * Splits a text into games, and each game into tokens, only as they are asked for. It plays no move, so it finds
 * the end of a damaged game as it does that of a sound one.
 */
export class Scanner {
  readonly #text: string;
  /** Whether the text is meant to hold several games. */
  readonly #isCollection: boolean;
  #at = 0;
  #line = 1;
  /** How many lines below the last token the next one stands. */
  #linesDown = 0;
  #game = newGame(0);

  constructor(text: string, isCollection: boolean) {
    this.#text = text;
    this.#isCollection = isCollection;
    this.#skipSpace();
  }

  /** The line of the next token. */
  get line(): number {
    return this.#line;
  }

  /** The line where the last token ended. */
  get lastLine(): number {
    return this.#line - this.#linesDown;
  }

  get isAtEnd(): boolean {
    return this.#at >= this.#text.length;
  }

  /**
   * The game's next token, or `undefined` after its last.
   * @throws `RulesError` for a broken tag or comment, having moved past it; `limit-exceeded`.
   */
  next(): Token | undefined {
    const token = this.#scan();
    if (token && this.#game.length > MAX_LENGTH) throw tooLong(token.line);
    if (typeof token?.fault === "string") throw new RulesError("bad-record", token.fault, token.line);
    return token;
  }

  /** Moves on to the next game, past whatever is left of this one. */
  nextGame(): void {
    while (this.#scan());
    this.#game = newGame(this.#at);
  }

  #scan(): Scanned | undefined {
    const game = this.#game;
    if (this.isAtEnd || this.#startsAnotherGame()) return undefined;
    const token = this.#token();
    game.length = this.#at - game.start;
    this.#skipSpace();
    const { kind, name, text } = token;
    if (kind === "tag") {
      game.tags.add(name.toLowerCase());
      if (name.toLowerCase() === "junglerecord") game.version = text.trim();
    } else if (kind === "move") game.words++;
    else if (kind === "number") game.hasNumbers = true;
    // Some programs end a variation with a result too.
    else if (kind === "result" && this.#text[this.#at] === ")") return { ...token, kind: "remark", text: "" };
    // A comment that is not closed has taken the result with it.
    else if (kind === "result" || (kind === "comment" && token.fault)) game.isOver = true;
    return token;
  }

  #startsAnotherGame(): boolean {
    const { tags, words, hasNumbers, isOver } = this.#game;
    const character = this.#text[this.#at];
    if (isOver) return !(this.#isAtComment() && (this.#linesDown === 0 || this.#areCommentsLast()));
    // From here on, this game lacks its result.
    if (character === "1")
      return this.#linesDown > 0 && hasNumbers && words > 1 && this.#peek(FIRST_NUMBER) !== null;
    if (character !== "[") return false;
    const name = this.#peek(TAG_START)?.[1].toLowerCase();
    if (name === undefined && this.#linesDown === 0) return false;
    if (hasNumbers) return true;
    // Words among the tags are a broken tag, unless an empty line follows them.
    if (words > 0) return tags.size === 0 || this.#linesDown > 1;
    return this.#linesDown > 1 && name !== undefined && tags.has(name);
  }

  #isAtComment(): boolean {
    return this.#text[this.#at] === "{" || this.#text[this.#at] === ";";
  }

  /** Whether only comments are left. Otherwise, those below a result open the next game. */
  #areCommentsLast(): boolean {
    if (this.#game.areCommentsLast === undefined) {
      const place = [this.#at, this.#line, this.#linesDown];
      for (; this.#isAtComment(); this.#skipSpace()) if (this.#token().fault) break;
      this.#game.areCommentsLast = this.isAtEnd;
      [this.#at, this.#line, this.#linesDown] = place;
    }
    return this.#game.areCommentsLast;
  }

  #token(): Scanned {
    const line = this.#line;
    const token = (kind: Token["kind"], text: string) => ({ kind, text, name: "", line });
    const character = this.#text[this.#at];
    if (character === "[" || (this.#game.words === 0 && this.#peek(TAG_WITHOUT_BRACKET))) return this.#tag();
    if (character === "{") return this.#comment();
    if (character === ";") return token("remark", this.#take(/.*/y).slice(1).trim());
    if (character === "(" || character === ")") return token(character, this.#take(/./y));
    if ("?!$".includes(character)) return token("mark", this.#take(/[?!]+|\$\d*/y));
    const number = this.#take(NUMBER);
    if (number) return token("number", number.replace(/\D+/, ""));
    const word = this.#take(WORD);
    const result = asResult(word);
    return result ? token("result", result) : token("move", word);
  }

  #tag(): Scanned {
    const [start, line] = [this.#at, this.#line];
    const [opening = "", name = "", curlyQuoted] = this.#peek(TAG_START) ?? [];
    this.#at += opening.length;
    const text = curlyQuoted ?? (name ? this.#tagValue() : undefined);
    if (text !== undefined) return { kind: "tag", name, text, line };
    this.#at = start;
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
    this.#at += whole.length;
    return value;
  }

  /** A comment that runs into the next game has lost its brace. Version 1 let it, in a text of one game. */
  #comment(): Scanned {
    const { version } = this.#game;
    const [start, line] = [++this.#at, this.#line];
    const ownEnds = version === "1" && !this.#isCollection ? COMMENT_ENDS.version1 : COMMENT_ENDS.escaped;
    const end = this.#find(version === undefined ? COMMENT_ENDS.plain : ownEnds);
    const isClosed = this.#text[end] === "}";
    this.#advanceTo(end);
    this.#take(/\}|[^\r\n]*/y);
    if (!isClosed)
      return { kind: "comment", name: "", text: "", line, fault: "The comment has no closing }." };
    const lines = this.#text
      .slice(start, end)
      .split(/[\r\n]/)
      .map((part) => part.trim());
    return { kind: "comment", name: "", text: lines.filter(Boolean).join(" "), line };
  }

  /** Passes white space, and the lines that PGN hides behind a `%` in their first column. */
  #skipSpace(): void {
    const line = this.#line;
    do this.#take(/\s*/y);
    while (
      this.#text[this.#at] === "%" &&
      "\r\n\ufeff".includes(this.#text[this.#at - 1] ?? "") &&
      this.#take(/[^\r\n]*/y)
    );
    this.#linesDown = this.#line - line;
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

/** A token, or with a `fault` the stretch of text that should have been one. */
type Scanned = Token & { readonly fault?: string };

/** What has been seen of the game that is being scanned. */
interface Progress {
  readonly start: number;
  length: number;
  readonly tags: Set<string>;
  /** The value of its JungleRecord tag. */
  version?: string;
  words: number;
  hasNumbers: boolean;
  isOver: boolean;
  areCommentsLast?: boolean;
}

function newGame(start: number): Progress {
  return { start, length: 0, tags: new Set(), words: 0, hasNumbers: false, isOver: false };
}

/** A result in its plain form, also from what a word processor makes of one (`1–0`, `½-½`). */
export function asResult(word: string): string | undefined {
  const plain = word.trim().replaceAll("½", "1/2").replace(/[‐–—]/g, "-");
  return RESULT.test(plain) ? plain : undefined;
}
