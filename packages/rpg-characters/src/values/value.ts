import { invalid } from "../errors/require.js";

type Kind = "an Ability" | "an Effect" | "an Item";

/** A registered symbol, so that the ESM and CommonJS copies of the package know each other's values. */
const KIND = /* @__PURE__ */ Symbol.for("@rpg/characters.kind");

/** Ends a value's constructor. A subclass can still add fields of its own; any other instance is frozen. */
export function finishValue(value: object, kind: Kind): void {
  Object.defineProperty(value, KIND, { value: kind });
  if (!isSubclassed(value)) Object.freeze(value);
  else for (const key of Object.keys(value)) Object.defineProperty(value, key, { writable: false });
}

/** Whether a value's class extends another. */
export function isSubclassed(value: object): boolean {
  const grandparent = Object.getPrototypeOf(Object.getPrototypeOf(value));
  return Object.getPrototypeOf(grandparent) !== null;
}

export const isValue = (value: object): value is { readonly name: string } => KIND in value;

const OF_PACKAGE = /* @__PURE__ */ Symbol.for("@rpg/characters.ofPackage");

/** Says that this package made a subclass, which adds nothing that a save or a copy could lose. */
export const ofPackage = <Class extends object>(Class: Class): Class =>
  Object.defineProperty(Class, OF_PACKAGE, { value: true });

/** The classes of a character or a value that a user wrote, from its own up. */
export function userClassesOf(instance: object): { readonly name: string; readonly prototype: object }[] {
  const classes = [];
  for (let at = instance; isSubclassed(at); at = Object.getPrototypeOf(at))
    classes.push(Object.getPrototypeOf(at).constructor);
  return classes.filter((Class) => !Object.hasOwn(Class, OF_PACKAGE));
}

/** Whether a user's code stands in for one of these methods of a character or an ability. */
export function overridesAny(instance: object, methods: readonly string[]): boolean {
  const owners = [instance, ...userClassesOf(instance).map(({ prototype }) => prototype)];
  return owners.some((owner) => methods.some((method) => Object.hasOwn(owner, method)));
}

/** A value, or a function that gives it, for one that is defined further down or that refers back to this one. */
export type Later<Value> = Value | (() => Value);

export const requireLater = <Value extends object>(
  value: Later<Value>,
  what: string,
  kind: Kind,
): Later<Value> => (typeof value === "function" ? value : requireValue(value, what, kind));

export const valueOfLater = <Value extends object>(value: Later<Value>, kind: Kind): Value =>
  typeof value === "function" ? requireValue(value(), "What the function gives", kind) : value;

export function requireValue<Value extends object>(value: Value, what: string, kind: Kind): Value {
  if ((value as { [KIND]?: Kind } | undefined)?.[KIND] !== kind) throw invalid(what, kind, value);
  return value;
}
