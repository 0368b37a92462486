// What a user's subclass adds to a character: its public fields, or what its `saveState` gives.

import type { Character } from "../character.js";
import { isBuiltIn } from "../content/built-in.js";
import type { CharacterClass } from "../content/content.js";
import { MAX_DEPTH } from "../errors/limits.js";
import { isRecord } from "../errors/require.js";
import { messageOf, RpgError } from "../errors/rpg-error.js";
import { pathText } from "../json/document.js";
import type { Path } from "../json/scan-json.js";
import { quote } from "../text/wording.js";
import { privateFieldOf } from "./private-fields.js";
import type { SavedCharacter } from "./save-format.js";

type OwnState = Pick<SavedCharacter, "fields" | "unsetFields" | "deletedFields" | "state">;

const WRITE_METHODS = "Give the class saveState() and loadState() methods.";

/** Leaves room for the levels of the save that lie above a character's own state. */
const MAX_OWN_DEPTH = MAX_DEPTH / 2;

export function unsavable(character: Character, cause: string): RpgError {
  return new RpgError("unsavable", `Cannot save ${quote(character.characterName)}: ${cause}`);
}

export function saveOwnState(character: Character): OwnState {
  if (character.saveState) {
    if (!character.loadState) throw unsavable(character, "its class has saveState() but no loadState().");
    const state = character.saveState() ?? null;
    requireData(character, state, ["state"]);
    return { state };
  }

  const hidden = isBuiltIn(character) ? undefined : privateFieldOf(character.constructor);
  if (hidden) throw unsavable(character, `a save cannot read its private field ${hidden}. ${WRITE_METHODS}`);

  const fields: [string, unknown][] = [];
  const unsetFields: string[] = [];
  const fresh = fieldsAtBirth(character);
  for (const [key, value] of Object.entries(character)) {
    if (typeof value === "function") {
      if (isSameCode(fresh.get(key)?.value, value)) continue;
      if (!isMember(character, key)) {
        throw unsavable(
          character,
          `${key} is a function that its constructor does not make. ${WRITE_METHODS}`,
        );
      }
    }
    if (isMember(character, key))
      throw unsavable(
        character,
        `${key} was replaced on this one character. Override it in a subclass instead.`,
      );
    if (isReadOnly(fresh.get(key))) {
      throw unsavable(character, `${key} is read-only, so loading could not set it. ${WRITE_METHODS}`);
    }
    if (value === undefined) unsetFields.push(key);
    else fields.push([key, requireData(character, value, [key])]);
  }
  // A field that the save does not name keeps its constructor's value, so that a game can add one to a class.
  const deletedFields = [...fresh.keys()].filter((key) => !Object.hasOwn(character, key));
  return {
    ...(fields.length > 0 && { fields: Object.fromEntries(fields) }),
    ...(unsetFields.length > 0 && { unsetFields }),
    ...(deletedFields.length > 0 && { deletedFields }),
  };
}

export function loadOwnState(character: Character, saved: OwnState): void {
  const unset = (saved.unsetFields ?? []).map((key) => [key, undefined] as const);
  for (const [key, value] of [...Object.entries(saved.fields ?? {}), ...unset]) {
    if (isMember(character, key))
      throw new Error(`The field ${quote(key)} would hide a member of the class.`);
    Object.assign(character, { [key]: value });
  }
  for (const key of saved.deletedFields ?? []) {
    if (!Reflect.deleteProperty(character, key))
      throw new Error(`The field ${quote(key)} cannot be deleted.`);
  }
  if (saved.state === undefined) return;
  if (!character.loadState) throw new Error("It was saved by saveState(), but its class has no loadState().");
  character.loadState(saved.state);
}

/** What loading will start from. Nothing else tells which fields were deleted, or which functions assigned later. */
function fieldsAtBirth(character: Character): Map<string, PropertyDescriptor> {
  if (isBuiltIn(character)) return new Map();
  const Class = character.constructor as CharacterClass;
  try {
    const fields = Object.entries(Object.getOwnPropertyDescriptors(new Class(character.characterName)));
    return new Map(fields.filter(([, { enumerable }]) => enumerable));
  } catch (error) {
    throw unsavable(
      character,
      `loading calls its constructor with a name alone, which throws: ${messageOf(error)}`,
    );
  }
}

const isReadOnly = (field?: PropertyDescriptor) => field !== undefined && !field.writable && !field.set;

/** Each character has closures of its own, so only their text can be compared. A bound function has only a name. */
function isSameCode(one: unknown, other: unknown): boolean {
  if (typeof one !== "function" || typeof other !== "function" || `${one}` !== `${other}`) return false;
  return one.name === other.name || !`${one}`.endsWith("[native code] }");
}

const isMember = (character: Character, key: string) => key in Object.getPrototypeOf(character);

/** Refuses whatever JSON would drop or change without a word: a `Map`, a `Date`, `NaN`, a cycle. */
function requireData(character: Character, value: unknown, path: Path): unknown {
  const isScalar = value === null || typeof value === "string" || typeof value === "boolean";
  if (isScalar || Number.isFinite(value)) return value;
  const children = path.length > MAX_OWN_DEPTH ? undefined : childrenOf(value);
  if (!children) {
    const place = pathText(path.length > MAX_OWN_DEPTH ? path.slice(0, 1) : path);
    throw unsavable(
      character,
      `${place} is not JSON data. Convert it in saveState(), and back in loadState().`,
    );
  }
  for (const [key, child] of children) requireData(character, child, [...path, key]);
  return value;
}

function childrenOf(value: unknown): Iterable<[string | number, unknown]> | undefined {
  if (Array.isArray(value)) {
    // A subclass's prototype is no array. Holes are refused as `undefined`, further keys here.
    const isPlain = Array.isArray(Object.getPrototypeOf(value)) && Object.keys(value).length <= value.length;
    return isPlain ? value.entries() : undefined;
  }
  if (!isRecord(value)) return undefined;
  const prototype = Object.getPrototypeOf(value);
  const isPlain = prototype === null || Object.getPrototypeOf(prototype) === null;
  return isPlain ? Object.entries(value).filter(([, child]) => child !== undefined) : undefined;
}
