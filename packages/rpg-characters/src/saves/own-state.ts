// What a user's subclass adds to a character: its public fields, or what its `saveState` gives.
import { isBuiltIn } from "../built-in.js";
import type { Character } from "../character.js";
import type { CharacterClass } from "../content/content.js";
import { pathText } from "../json/document.js";
import type { Path } from "../json/scan-json.js";
import { MAX_DEPTH } from "../limits.js";
import { isRecord } from "../require.js";
import { RpgError } from "../rpg-error.js";
import { quote } from "../text.js";
import type { SavedCharacter } from "./save-schema.js";

type OwnState = Pick<SavedCharacter, "fields" | "unsetFields" | "deletedFields" | "state">;

/** Leaves room for the levels of the save that lie above a character's own state. */
const MAX_OWN_DEPTH = MAX_DEPTH / 2;

export function unsavable(character: Character, cause: string): RpgError {
  return new RpgError("unsavable", `Cannot save ${quote(character.characterName)}: ${cause}`);
}

export function saveOwnState(character: Character): OwnState {
  if (character.saveState) {
    if (!character.loadState) throw unsavable(character, "its class has saveState but no loadState.");
    const state = character.saveState() ?? null;
    requireData(character, state, ["state"]);
    return { state };
  }

  const hidden = isBuiltIn(character) ? undefined : privateFieldOf(character.constructor);
  if (hidden) throw unsavable(character, `${hidden} is private. Write saveState and loadState methods.`);

  const fields: [string, unknown][] = [];
  const unsetFields: string[] = [];
  const fresh = fieldsAtBirth(character);
  for (const [key, value] of Object.entries(character)) {
    if (typeof value === "function") {
      if (isSameCode(fresh.get(key)?.value, value)) continue;
      if (!isMember(character, key)) {
        const advice = "Assign it there, or write saveState and loadState methods";
        throw unsavable(character, `${key} is a function that its constructor does not make. ${advice}.`);
      }
    }
    if (isMember(character, key))
      throw unsavable(character, `${key} was replaced. Override it in a subclass.`);
    if (isReadOnly(fresh.get(key))) {
      throw unsavable(character, `${key} is read-only. Write saveState and loadState methods.`);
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
  if (!character.loadState) throw new Error("It has a state of its own, and its class has no loadState.");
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
    const reason = error instanceof Error ? error.message : String(error);
    throw unsavable(character, `its constructor fails on a name alone, as loading calls it: ${reason}`);
  }
}

/** `#name` where an instance's field is declared: neither static, nor read, nor a method or an accessor. */
const FIELD_DECLARATION = /(?<!\.|\bstatic\s+)#[\p{ID_Continue}$]+(?=[ \t]*[=;}\r\n])/gu;

/** A class's source never changes, so it is read once, and not for each character. */
const privateFields = /* @__PURE__ */ new WeakMap<object, string | undefined>();

/** No reflection shows a `#private` field, so this looks in the classes' source text for one that is used. */
function privateFieldOf(Class: object | null): string | undefined {
  if (typeof Class !== "function") return undefined;
  if (!privateFields.has(Class)) {
    const source = Function.prototype.toString.call(Class);
    privateFields.set(
      Class,
      source.match(FIELD_DECLARATION)?.find((name) => source.includes(`.${name}`)),
    );
  }
  return privateFields.get(Class) ?? privateFieldOf(Object.getPrototypeOf(Class));
}

const isReadOnly = (field?: PropertyDescriptor) => field !== undefined && !field.writable && !field.set;

/** Each character has closures of its own, so only their text can be compared. */
const isSameCode = (one: unknown, other: unknown) => typeof one === "function" && `${one}` === `${other}`;

const isMember = (character: Character, key: string) =>
  key === "$state" || key in Object.getPrototypeOf(character);

/** Refuses whatever JSON would drop or change without a word: a `Map`, a `Date`, `NaN`, a cycle. */
function requireData(character: Character, value: unknown, path: Path): unknown {
  const isScalar = value === null || typeof value === "string" || typeof value === "boolean";
  if (isScalar || Number.isFinite(value)) return value;
  const children = path.length > MAX_OWN_DEPTH ? undefined : childrenOf(value);
  if (!children) {
    const place = pathText(path.length > MAX_OWN_DEPTH ? path.slice(0, 1) : path);
    throw unsavable(character, `${place} is not JSON data. Convert it in saveState and loadState methods.`);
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
