import type { Context } from "./context.js";
import { adviceFor } from "./language/hints.js";
import { suggest } from "./language/suggest.js";
import { OPERATORS, WORDS } from "./language/words.js";
import type { RationalLike } from "./rational.js";
import { quote } from "./rpn-error.js";

/** Values by name. Only own keys count, so `constructor` is a name like any other. Letter case matters. */
export type RpnVariables<Name extends string = string> = { readonly [Key in Name]: RationalLike };

export function lookUp(variables: RpnVariables, name: string, context: Context): RationalLike {
  if (Object.hasOwn(variables, name)) return variables[name];
  // Some systems store an accent as a second character, where a keyboard gives one for the letter and its accent.
  context.spend(name.length);
  if (Object.hasOwn(variables, name.normalize())) return variables[name.normalize()];
  const words = context.settings.notation === "postfix" ? [...WORDS.keys(), ...OPERATORS.keys()] : [];
  const advice = adviceFor(context) ?? suggest(name, [...Object.keys(variables), ...words]);
  throw context.error("unknown-word", `Unknown word or variable ${quote(name)}.`, advice);
}
