// Animals, moves, outcomes and refusals in a player's language. Only this file brings in French and Chinese.
import type { Animal } from "@jungle/model";
import { CHINESE } from "./language/chinese.js";
import { ENGLISH } from "./language/english.js";
import { FRENCH } from "./language/french.js";
import { type Cause, causeOf, type Phrases, sayOutcome, sayRefusal } from "./language/phrases.js";
import { type Move, requireMove } from "./move.js";
import { ANIMALS, PLAYERS } from "./names.js";
import { isOutcome, type Outcome, requireOutcome } from "./outcome.js";
import type { Refusal, RefusalFields } from "./refusal.js";
import { quote, type RefusalCode, RulesError, requireOptions } from "./rules-error.js";

/**
 * English, French, or Chinese in simplified characters. The French and the Chinese are model-written.
 * Errors about FEN, records and wrong calls are in English only.
 */
export type Language = "en" | "fr" | "zh";

/** How to put something into words. */
export interface DescribeOptions {
  /** `en` by default. */
  readonly language?: Language | undefined;
}

const LANGUAGES: Readonly<Record<Language, Phrases>> = { en: ENGLISH, fr: FRENCH, zh: CHINESE };

/**
 * An animal's name, with no article: `leopard`, `panthère`, `豹`.
 * @throws {@link RulesError} `invalid-argument`.
 */
export function describeAnimal(animal: Animal, options?: DescribeOptions): string {
  if (ANIMALS.includes(animal)) return phrasesOf(options).animals[animal];
  throw new RulesError("invalid-argument", `Expected one of ${ANIMALS.join(", ")}, got ${quote(animal)}.`);
}

/**
 * A move for a move list, in a form that `play` reads: `rat g4`, `éléphant a4`, `鼠g4`.
 * @throws {@link RulesError} `invalid-argument`.
 */
export function formatMove(move: Move, options?: DescribeOptions): string {
  const { animal, to } = requireMove(move);
  const { animals, space } = phrasesOf(options);
  return animals[animal] + space + to;
}

/**
 * A move as a sentence, such as `The lion jumps from b3 to b7 and takes the wolf.`
 * @throws {@link RulesError} `invalid-argument`.
 */
export function describeMove(move: Move, options?: DescribeOptions): string {
  return phrasesOf(options).move(requireMove(move));
}

/**
 * An outcome as a sentence, such as `Player 1 wins by entering the den.`
 * @throws {@link RulesError} `invalid-argument` for an outcome that no game can have.
 */
export function describeOutcome(outcome: Outcome, options?: DescribeOptions): string {
  return sayOutcome(phrasesOf(options), requireOutcome(outcome));
}

/**
 * Why a move was refused, from what `check` gave or `play` threw. A refusal that has been through JSON will do.
 * @throws {@link RulesError} `invalid-argument` for anything else, such as an error that is not about a move.
 */
export function describeRefusal(refusal: Refusal | RulesError, options?: DescribeOptions): string {
  const code = refusal?.code as RefusalCode;
  const needed = Object.hasOwn(FIELDS, code) ? FIELDS[causeOf(code, refusal)] : undefined;
  if (needed?.every((name) => isSound(name, refusal[name]))) {
    return sayRefusal(phrasesOf(options), code, refusal);
  }
  throw new RulesError(
    "invalid-argument",
    `Expected a move's refusal with its fields, got ${quote(code ?? refusal)}.`,
  );
}

/** The fields that the sentence of each cause needs. */
const FIELDS: Readonly<Record<Cause, readonly (keyof RefusalFields)[]>> = {
  "unreadable-move": [],
  "off-board": ["to"],
  "game-over": ["outcome"],
  "animal-gone": ["animal"],
  "no-piece": ["from"],
  "wrong-animal": ["animal", "from", "otherAnimal"],
  "not-your-piece": ["player", "animal", "from"],
  "not-one-step": ["animal", "from", "to", "rules"],
  "own-den": ["animal", "to"],
  "only-rat-swims": ["animal", "to"],
  "rat-blocks-jump": ["animal", "to", "otherSquare"],
  "own-piece": ["to", "otherAnimal"],
  "across-shore": ["animal", "to", "otherAnimal", "rules"],
  outranked: ["animal", "to", "otherAnimal", "rules"],
};

function isSound(name: keyof RefusalFields, value: unknown): boolean {
  if (name === "animal" || name === "otherAnimal") return ANIMALS.some((animal) => animal === value);
  if (name === "player") return PLAYERS.some((player) => player === value);
  if (name === "outcome") return isOutcome(value as Outcome);
  return name === "rules" ? typeof value === "object" && value !== null : typeof value === "string";
}

function phrasesOf(options: DescribeOptions = {}): Phrases {
  if (typeof options === "number") {
    const advice =
      "In place of list.map(describeOutcome) or the like, write list.map((item) => describeOutcome(item)).";
    throw new RulesError("invalid-argument", `Expected options, got the number ${options}. ${advice}`);
  }
  requireOptions(options, ["language"]);
  const { language = "en" } = options;
  if (Object.hasOwn(LANGUAGES, language)) return LANGUAGES[language];
  throw new RulesError("invalid-argument", `The language is en, fr or zh, not ${quote(language)}.`);
}
