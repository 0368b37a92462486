import { CONSTANTS } from "../constants.js";
import type { Context } from "../context.js";
import { suggest } from "../language/suggest.js";
import type { VariableToken } from "../language/token.js";
import { BLANK, type Real, toReal } from "../numbers/real.js";
import { type Advice, quote } from "../rpn-error.js";

/**
 * An object, of which only own properties are read, at any depth; or a function that gives a name's value, and
 * `undefined` for a name that it does not know. A value is a boolean, or anything that stands for a `Rational`.
 * A flat key `"a.atk"` wins over `a: { atk }`. A function is asked each time that a name is reached.
 */
export type FormulaVariables = object | ((name: string) => unknown);

/** Reads a name from the variables that a formula is called with. A flat key wins over a path. */
export function readerOfVariable(name: string): (variables: FormulaVariables) => unknown {
  // As a keyboard gives it, with each letter and its accent as one character.
  const key = name.normalize();
  const path = pathOf(key);
  return (variables) => {
    if (typeof variables === "function") return variables(name);
    const flat = own(variables, name);
    return flat !== undefined ? flat : (own(variables, key) ?? path.reduce(own, variables));
  };
}

/** What a reader's value stands for. `variables` is where to look for a near name, if it has none. */
export function admitVariable(
  value: unknown,
  token: VariableToken,
  variables: unknown,
  context: Context,
): Real {
  const name = token.value;
  const given = value === undefined && Object.hasOwn(CONSTANTS, name) ? CONSTANTS[name] : value;
  const isMissing = given === null || (given === undefined && !isInherited(name.normalize(), variables));
  if (token.kind === "optional" && isMissing) return BLANK;
  if (given !== undefined) return toReal(given, context);
  throw context.error(
    "unknown-word",
    `Unknown variable ${quote(name)}.`,
    isInherited(name.normalize(), variables) ? { hint: INHERITED } : advise(name.normalize(), variables),
  );
}

/** Whether a path breaks off at what only a prototype has, such as a class's getter. */
function isInherited(name: string, variables: unknown): boolean {
  let owner = variables;
  for (const key of pathOf(name)) {
    if (!isObject(owner)) return false;
    if (!Object.hasOwn(owner, key)) return key in owner && !(key in Object.prototype);
    owner = owner[key];
  }
  return false;
}

/** Looks for a near name among the flat keys, and at the step where the path breaks off. */
function advise(name: string, variables: unknown): Advice | undefined {
  let [owner, start, near] = [variables, 0, [] as string[]];
  for (const key of pathOf(name)) {
    if (!isObject(owner)) break;
    start = name.indexOf(key, start);
    const [before, after] = [name.slice(0, start), name.slice(start + key.length)];
    if (!Object.hasOwn(owner, key))
      near = Object.keys(owner).flatMap((other) => [before + other + after, other]);
    owner = own(owner, key);
    start += key.length;
  }
  return suggest(name, near, Object.keys(CONSTANTS));
}

const INHERITED =
  "Only own properties are read. To reach a class's getter, give the variables as a function of the name.";

/** `a`, `items` and `0` for `a.items[0]`. */
const pathOf = (name: string): string[] => name.match(/[^.[\]]+/g) ?? [];

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

const own = (owner: unknown, key: string): unknown =>
  // biome-ignore lint/suspicious/noPrototypeBuiltins: V8 runs it faster than Object.hasOwn.
  isObject(owner) && Object.prototype.hasOwnProperty.call(owner, key) ? owner[key] : undefined;
