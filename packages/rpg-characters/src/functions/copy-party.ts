import type { Character } from "../character.js";
import { isRecord, requireIterable } from "../errors/require.js";
import { messageOf, RpgError } from "../errors/rpg-error.js";
import { stateOf } from "../parts/state.js";
import { privateFieldOf } from "../saves/private-fields.js";
import { quote } from "../text/wording.js";
import { isValue } from "../values/value.js";

/** What is copied already, by its original. It ends a cycle, and leads a field to the copy of another character. */
type Copies = Map<unknown, unknown>;

const WRITE_METHODS = "Give the class saveState() and loadState() methods.";

/**
 * Independent characters of the same classes and in the same state, with only the listeners that their constructors
 * add. What a subclass adds goes through `saveState` and `loadState`. Without those, its fields are copied: arrays, plain
 * objects, maps, sets and characters of the party. An `Ability`, an `Effect`, an `Item` or a frozen instance is shared.
 * @throws {@link RpgError} `invalid-argument`, also rather than share anything else, and for a private field or a
 * constructor that needs more than a name.
 */
export function copyParty<Member extends Character>(characters: Iterable<Member>): Member[] {
  const party = [...requireIterable(characters, "A party")];
  const copies: Copies = new Map();
  for (const character of party) copies.set(character, construct(character));
  return party.map((character) => {
    const copy = copies.get(character) as Member;
    if (character.saveState && copy.loadState)
      copy.loadState(copyOf(character.saveState() ?? null, copies, character, "state"));
    else copyFields(character, copy, copies);
    return copy;
  });
}

function construct(character: Character): Character {
  const snapshot = stateOf(character, "Each member of the party").snapshot();
  let copy: Character;
  try {
    copy = new (character.constructor as new (name: string) => Character)(snapshot.name);
  } catch (error) {
    throw cannotCopy(character, `its constructor, given a name alone, throws: ${messageOf(error)}`);
  }
  stateOf(copy).restore(snapshot);
  return copy;
}

function copyFields(character: Character, copy: Character, copies: Copies): void {
  const hidden = privateFieldOf(character.constructor);
  if (hidden) throw cannotCopy(character, `its field ${hidden} is private. ${WRITE_METHODS}`);
  for (const key of Object.keys(copy)) if (!Object.hasOwn(character, key)) Reflect.deleteProperty(copy, key);
  for (const [key, value] of Object.entries(character)) {
    // A function that the constructor made is bound to the copy, where the original's would act on the original.
    if (typeof value === "function" && Object.hasOwn(copy, key)) continue;
    Reflect.set(copy, key, copyOf(value, copies, character, key));
  }
}

/** `owner` and `field` are for a refusal. */
function copyOf(value: unknown, copies: Copies, owner: Character, field: string): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  const started = <Copy>(copy: Copy) => copies.set(value, copy).get(value) as Copy;
  const inner = (entry: unknown) => copyOf(entry, copies, owner, field);
  if (Array.isArray(value)) return Object.assign(started([]), value.map(inner));
  if (value instanceof Set)
    return [...value].reduce((set, entry) => set.add(inner(entry)), started(new Set()));
  if (value instanceof Map)
    return [...value].reduce((map, [key, entry]) => map.set(inner(key), inner(entry)), started(new Map()));
  if (isRecord(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value))) {
    const copy = started({ ...value });
    for (const key of Object.keys(copy)) copy[key] = inner(copy[key]);
    return copy;
  }
  if (isValue(value) || Object.isFrozen(value)) return value;
  throw cannotCopy(
    owner,
    `its ${field} holds an instance of ${value.constructor?.name}, which the copy would share and could change. ${WRITE_METHODS}`,
  );
}

const cannotCopy = (character: Character, cause: string) =>
  new RpgError("invalid-argument", `Cannot copy ${quote(character.characterName)}: ${cause}`);
