// Copies what a subclass keeps: arrays, plain objects, maps and sets, to any depth.

import { isSubclassed, isValue } from "../values/value.js";

/** What is copied already, by its original. It ends a cycle, and can lead a field to the copy of another character. */
export type Copies = Map<unknown, unknown>;

const PLAIN: readonly unknown[] = [null, Object.prototype, Array.prototype, Set.prototype, Map.prototype];

/** Whether nothing in it can ever change, so that a copy can share it, and `===` still holds. */
function isConstant(value: unknown, seen = new Set<unknown>()): boolean {
  if (typeof value !== "object" || value === null || seen.has(value)) return typeof value !== "function";
  if (!Object.isFrozen(value) || value instanceof Map || value instanceof Set || value instanceof Date)
    return false;
  // A subclass of Ability or Item must say itself that it never changes: freezing does not reach a private field.
  if (isValue(value) && isSubclassed(value)) return false;
  return ownValuesOf(value).every(([, inner]) => isConstant(inner, seen.add(value)));
}

/** Those that a spread would copy: under symbols too. */
export const ownValuesOf = (owner: object): [key: string | symbol, value: unknown][] =>
  Reflect.ownKeys(owner)
    .filter((key) => Object.prototype.propertyIsEnumerable.call(owner, key))
    .map((key) => [key, Reflect.get(owner, key)]);

/** A function or an instance of any other class is shared, unless `share` throws. */
export function copyOfData(
  value: unknown,
  copies: Copies = new Map(),
  share?: (value: object) => void,
): unknown {
  if (copies.has(value)) return copies.get(value);
  if (isConstant(value)) return value;
  const original = value as object;
  if (!PLAIN.includes(Object.getPrototypeOf(original))) {
    share?.(original);
    return original;
  }
  const inner = (entry: unknown) => copyOfData(entry, copies, share);
  const copy = Array.isArray(value)
    ? new Array(value.length)
    : value instanceof Set
      ? new Set()
      : value instanceof Map
        ? new Map()
        : Object.create(Object.getPrototypeOf(value));
  copies.set(value, copy);
  if (value instanceof Set) for (const entry of value) copy.add(inner(entry));
  if (value instanceof Map) for (const [key, entry] of value) copy.set(inner(key), inner(entry));
  for (const [key, entry] of ownValuesOf(original))
    Object.defineProperty(copy, key, {
      value: inner(entry),
      enumerable: true,
      writable: true,
      configurable: true,
    });
  return copy;
}

/** Gives a function that puts back what each array, plain object, map and set within `value` holds now, in place. */
export function undoOfData(value: unknown): () => void {
  const containers = new Set<object>();
  const undos: (() => void)[] = [];
  const note = (found: unknown) => {
    if (typeof found === "object" && found && PLAIN.includes(Object.getPrototypeOf(found)))
      containers.add(found);
  };
  note(value);
  // A set is iterated as it grows.
  for (const container of containers) {
    const entries = container instanceof Map || container instanceof Set ? [...container.entries()] : [];
    const properties = Object.getOwnPropertyDescriptors(container);
    for (const inner of [...entries.flat(), ...Object.values(properties).map(({ value }) => value)])
      note(inner);
    undos.push(() => {
      for (const key of Reflect.ownKeys(container))
        if (!Object.hasOwn(properties, key)) Reflect.deleteProperty(container, key);
      Object.defineProperties(container, properties);
      if (container instanceof Map || container instanceof Set) container.clear();
      if (container instanceof Map) for (const [key, entry] of entries) container.set(key, entry);
      if (container instanceof Set) for (const [entry] of entries) container.add(entry);
    });
  }
  return () => {
    for (const undo of undos) undo();
  };
}
