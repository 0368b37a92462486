import { BUILT_IN_CLASSES } from "../built-in.js";
import type { Character } from "../character.js";
import {
  type Catalog,
  type ContentOptions,
  catalogOf,
  type GameContent,
  SINGULAR,
} from "../content/content.js";
import { MAX_PARTY } from "../limits.js";
import { stateOf } from "../play/state.js";
import { requireAtMost } from "../require.js";
import { RpgError, type RpgErrorCode } from "../rpg-error.js";
import { suggest } from "../suggest.js";
import { plain, quote } from "../text.js";

/** What a script's names stand for: its characters, and its content. */
export class Stage {
  readonly #characters = new Map<string, Character>();
  readonly #catalog: Catalog;

  constructor(content: ContentOptions | undefined) {
    this.#catalog = catalogOf(content);
    const { classes } = this.#catalog;
    for (const [name, builtIn] of Object.entries(BUILT_IN_CLASSES)) {
      if (!classes.get(name)) classes.set(name, builtIn);
    }
  }

  /** In the order they joined. */
  get party(): readonly Character[] {
    return Object.freeze([...this.#characters.values()]);
  }

  add(character: Character, name: string = stateOf(character, "Each of the party").name): void {
    if (this.#characters.has(plain(name))) {
      throw new RpgError("duplicate-name", `There is already a character named ${quote(name)}.`);
    }
    requireAtMost(this.#characters.size + 1, MAX_PARTY, "characters in a party");
    this.#characters.set(plain(name), character);
  }

  remove(name: string): void {
    this.#characters.delete(plain(name));
  }

  character(name: string): Character {
    const found = this.#characters.get(name) ?? this.#characters.get(plain(name));
    if (found) return found;
    throw unknown("character", name, this.#characters.keys(), ' A "hero CLASS|NAME" line makes one.');
  }

  find<Kind extends keyof GameContent>(kind: Kind, name: string): GameContent[Kind][string] {
    const index: Catalog[Kind] = this.#catalog[kind];
    const found = index.get(name);
    if (found) return found;
    throw unknown(SINGULAR[kind], name, index.names(), ` No content with ${kind} was given.`);
  }
}

type Unknowable<Code = RpgErrorCode> = Code extends `unknown-${infer What}` ? What : never;

/** `otherwise` is the advice when there is nothing to choose from. */
export function unknown(what: Unknowable, name: string, known: Iterable<string>, otherwise = ""): RpgError {
  const choices = [...known];
  const advice = choices.length > 0 ? suggest(name, choices) : otherwise;
  return new RpgError(`unknown-${what}`, `Unknown ${what} ${quote(name)}.${advice}`);
}
