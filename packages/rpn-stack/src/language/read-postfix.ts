import type { Context } from "../context.js";
import { parseNumber, SAFE_DIGITS } from "../numbers/parse-number.js";
import { hintFor } from "./hints.js";
import { type Definition, type Dictionary, type Meaning, NAME, type Token, toToken } from "./token.js";
import { WORDS } from "./words.js";

const SPACE = 32;
const ZERO = 48;
const LAST_ASCII = 127;
const VARIABLE = /* @__PURE__ */ (() => new RegExp(`^\\$?(${NAME})$`, "u"))();

const isSpace = (code: number) =>
  code === SPACE || ((code < SPACE || code > LAST_ASCII) && /\s/.test(String.fromCharCode(code)));

/** Gives the tokens of a postfix text one at a time, and keeps the definitions that it meets on the way. */
export class PostfixReader {
  #position = 0;

  constructor(
    readonly context: Context,
    public definitions?: Dictionary,
  ) {}

  /** The next token to run, or `undefined` at the end. */
  next(): Token | undefined {
    let found = this.#scan();
    for (; found === ":"; found = this.#scan()) this.#define();
    if (typeof found !== "string") return found;
    const token = this.#resolve(found);
    // A call is paid for in advance, so that one of astronomical length is refused at once.
    if (token.kind === "definition") this.context.spend(token.value.steps);
    return token;
  }

  /** The next run of characters between spaces. A small natural number is read on the way, and never sliced. */
  #scan(): Token | string | undefined {
    const { context } = this;
    const { text } = context;
    let offset = this.#position;
    while (offset < text.length && isSpace(text.charCodeAt(offset))) offset++;
    if (offset >= text.length) return undefined;

    let end = offset;
    let value = 0;
    let isNatural = true;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code >= ZERO && code <= ZERO + 9) value = value * 10 + code - ZERO;
      else if (isSpace(code)) break;
      else isNatural = false;
    }
    this.#position = end + 1;
    context.moveTo(offset, end);
    context.spend(1);
    return isNatural && end - offset <= SAFE_DIGITS ? { kind: "number", value, offset, end } : context.token;
  }

  #resolve(word: string): Token {
    const meaning = this.#lookUp(word) ?? this.#interpret(word);
    return toToken(meaning, this.context.offset, this.context.end);
  }

  #lookUp(name: string): Meaning | undefined {
    return this.definitions?.get(name) ?? WORDS.get(name);
  }

  #interpret(word: string): Meaning {
    const { context } = this;
    const value = parseNumber(word, context);
    if (value !== undefined) return { kind: "number", value };
    const known = this.#lookUp(fold(word));
    if (known) return known;
    const name = VARIABLE.exec(word)?.[1];
    if (name) return { kind: "variable", value: name };
    if (word === ":" || word === ";") throw context.error("bad-definition", `Write ${FORM}, one at a time.`);
    throw context.error("unknown-word", `Unknown word.${hintFor(context)}`);
  }

  #define(): void {
    const { context } = this;
    const { offset, end } = context;
    const name = this.#scan();
    if (typeof name !== "string" || /^([:;]$|\$)/.test(name) || parseNumber(name, context) !== undefined) {
      throw context.error("bad-definition", `Write ${FORM}. NAME is no number, and has no "$".`);
    }
    const definition: Definition = { body: [], steps: 0 };
    for (let found = this.#scan(); found !== ";"; found = this.#scan()) {
      if (found === undefined) {
        context.moveTo(offset, end);
        throw context.error("bad-definition", `Write ${FORM}. The ";" is missing.`);
      }
      const token = typeof found === "string" ? this.#resolve(found) : found;
      definition.body.push(token);
      definition.steps += 1 + (token.kind === "definition" ? token.value.steps : 0);
    }
    this.definitions ??= new Map();
    this.definitions.set(fold(name), { kind: "definition", value: definition });
  }
}

const FORM = '": NAME WORDS ;"';

/** One spelling for a word, whatever its case and however its accents are encoded. */
const fold = (word: string) => (word.length > 1000 ? word : word.normalize()).toLowerCase();
