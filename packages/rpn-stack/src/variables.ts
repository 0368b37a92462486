import type { Context } from "./context.js";
import { adviceFor } from "./language/hints.js";
import { suggest } from "./language/suggest.js";
import type { VariableToken } from "./language/token.js";
import { WORDS } from "./language/words.js";
import type { RationalLike } from "./rational.js";
import { quote } from "./rpn-error.js";

/** Values by name. Only own keys count, so `constructor` is a name like any other. Letter case matters, and `a.b` is one key. */
export type RpnVariables<Name extends string = string> = { readonly [Key in Name]: RationalLike };

/** Gives `undefined` only for an optional variable that is missing or `null`. */
export function lookUp(
  variables: RpnVariables,
  token: VariableToken,
  context: Context,
): RationalLike | undefined {
  const name = token.value;
  const value = Object.hasOwn(variables, name) ? variables[name] : lookUpComposed(variables, name, context);
  // What only a prototype has, such as a class's getter, is not read, and must not pass for missing.
  const isInherited =
    value === undefined &&
    name in variables &&
    !Object.hasOwn(variables, name) &&
    !(name in Object.prototype);
  if (token.kind === "optional" && !isInherited) return value ?? undefined;
  if (value === null) throw context.error("invalid-argument", "The value must be a finite number, not null.");
  if (value !== undefined) return value;
  const words = context.settings.notation === "postfix" ? WORDS.keys() : [];
  const advice = adviceFor(context) ?? suggest(name, Object.keys(variables), words);
  throw context.error("unknown-word", `Unknown word or variable ${quote(name)}.`, advice);
}

/** Some systems store an accent as a second character, where a keyboard gives one for the letter and its accent. */
function lookUpComposed(variables: RpnVariables, name: string, context: Context): RationalLike | undefined {
  context.spend(name.length);
  const key = name.normalize();
  return Object.hasOwn(variables, key) ? variables[key] : undefined;
}
