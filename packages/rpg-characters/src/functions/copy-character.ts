import type { Character } from "../character.js";
import { isRecord } from "../errors/require.js";
import { messageOf, RpgError } from "../errors/rpg-error.js";
import { stateOf } from "../parts/state.js";
import { privateFieldOf } from "../saves/private-fields.js";
import { quote } from "../text/wording.js";

/**
 * An independent character of the same class and in the same state, with only the listeners that its constructor adds.
 * What a subclass adds goes through `saveState` and `loadState`. Without those, its fields are copied: arrays, plain
 * objects, maps and sets in depth, while any other object, such as an `Item` or a sprite, is shared.
 * @throws {@link RpgError} `invalid-argument`, also for a class that has private fields and no `saveState`, or whose
 * constructor needs more than a name.
 */
export function copyCharacter<Copied extends Character>(character: Copied): Copied {
  const snapshot = stateOf(character).snapshot();
  const copy = construct(character);
  stateOf(copy).restore(snapshot);
  if (character.saveState && copy.loadState) copy.loadState(copyOf(character.saveState() ?? null, new Map()));
  else copyFields(character, copy);
  return copy;
}

function construct<Copied extends Character>(character: Copied): Copied {
  try {
    return new (character.constructor as new (name: string) => Copied)(character.characterName);
  } catch (error) {
    throw cannotCopy(character, `its constructor, given a name alone, throws: ${messageOf(error)}`);
  }
}

function copyFields(character: Character, copy: Character): void {
  const hidden = privateFieldOf(character.constructor);
  if (hidden) {
    throw cannotCopy(
      character,
      `its field ${hidden} is private. Give the class saveState() and loadState() methods.`,
    );
  }
  for (const key of Object.keys(copy)) if (!Object.hasOwn(character, key)) Reflect.deleteProperty(copy, key);
  for (const [key, value] of Object.entries(character)) {
    // A function that the constructor made is bound to the copy, where the original's would act on the original.
    if (typeof value === "function" && Object.hasOwn(copy, key)) continue;
    Reflect.set(copy, key, copyOf(value, new Map([[character, copy]])));
  }
}

/** `copies` has what is copied already, which ends a cycle. */
function copyOf(value: unknown, copies: Map<unknown, unknown>): unknown {
  if (copies.has(value)) return copies.get(value);
  const started = <Copy>(copy: Copy) => copies.set(value, copy).get(value) as Copy;
  if (Array.isArray(value))
    return Object.assign(
      started([]),
      value.map((entry) => copyOf(entry, copies)),
    );
  if (value instanceof Set) return started(new Set(value));
  if (value instanceof Map) {
    const copy = started(new Map());
    for (const [key, entry] of value) copy.set(key, copyOf(entry, copies));
    return copy;
  }
  if (!isRecord(value) || ![Object.prototype, null].includes(Object.getPrototypeOf(value))) return value;
  const copy = started({ ...value });
  for (const key of Object.keys(copy)) copy[key] = copyOf(copy[key], copies);
  return copy;
}

const cannotCopy = (character: Character, cause: string) =>
  new RpgError("invalid-argument", `Cannot copy ${quote(character.characterName)}: ${cause}`);
