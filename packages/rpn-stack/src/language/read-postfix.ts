import type { Context } from "../context.js";
import { KEEPING_STEPS } from "../limits.js";
import { parseNumber } from "../numbers/parse-number.js";
import { hintFor } from "./hints.js";
import { type Definition, type Dictionary, type Meaning, type Token, withName } from "./token.js";
import { WORDS } from "./words.js";

const VARIABLE = /* @__PURE__ */ withName(/^\$?(NAME)$/u);

/** Gives each token of a postfix text to `emit` as soon as it is read. Adds to `definitions` on the way. */
export function readPostfix(
  context: Context,
  emit: (token: Token) => void,
  definitions: Dictionary = new Map(),
): void {
  const scanner = /\S+/g;
  const lookUp = (name: string) => definitions.get(name) ?? WORDS.get(name);
  const refuseDefinition = (reason: string) =>
    context.error("bad-definition", reason, { hint: 'Write ": NAME WORDS ;".' });

  /** The next run of characters between spaces, or "" at the end. */
  function scan(): string {
    const match = scanner.exec(context.text);
    if (!match) return "";
    context.place = { token: match[0], offset: match.index };
    context.spend(1);
    return match[0];
  }

  function interpret(word: string): Meaning {
    const value = parseNumber(word, context);
    if (value !== undefined) return { kind: "number", value };
    const known = lookUp(word.toLowerCase());
    if (known) return known;
    const name = VARIABLE.exec(word)?.[1];
    if (name) return { kind: "variable", value: name };
    if (word === ":" || word === ";") throw refuseDefinition("Unexpected here.");
    throw context.error("unknown-word", "Unknown word.", hintFor(context));
  }

  function resolve(word: string): Token {
    const { kind, value } = lookUp(word) ?? interpret(word);
    return { kind, value, place: context.place } as Token;
  }

  function define(): void {
    const { place } = context;
    const name = scan();
    if (/^([:;]?$|\$)/.test(name) || parseNumber(name, context) !== undefined)
      throw refuseDefinition("Expected a name.");
    const definition: Definition = { body: [], steps: 0 };
    for (let word = scan(); word !== ";"; word = scan()) {
      if (!word) {
        context.place = place;
        throw refuseDefinition('The ";" is missing.');
      }
      const token = resolve(word);
      context.spend(KEEPING_STEPS);
      definition.body.push(token);
      definition.steps += 1 + stepsWithin(token);
    }
    definitions.set(name.toLowerCase(), { kind: "definition", value: definition });
  }

  for (let word = scan(); word; word = scan()) {
    if (word === ":") define();
    else {
      const token = resolve(word);
      // A call is paid for in advance, so that one of astronomical length is refused at once.
      context.spend(stepsWithin(token));
      emit(token);
    }
  }
}

const stepsWithin = (token: Token) => (token.kind === "definition" ? token.value.steps : 0);
