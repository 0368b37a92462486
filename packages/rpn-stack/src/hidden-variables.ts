import { Context } from "./context.js";
import { variableIn } from "./language/names.js";
import { isWord } from "./language/words.js";
import { type RpnOptions, settingsOfCall } from "./options.js";
import type { RpnVariables } from "./variables.js";

/**
 * Refuses postfix in which a built-in word stands where a variable was probably meant. A word comes first, so
 * `width depth *` multiplies by the depth of the stack even when there is a variable `depth`. Call this before running
 * a text that someone typed. It passes a text that also has `$depth`, whose writer knows the difference, and any infix.
 * @throws {@link RpnError} `invalid-argument`, at the word or for a wrong call; `limit-exceeded` past `maxLength`.
 */
export function refuseHiddenVariables<Name extends string>(
  text: string,
  variables: RpnVariables<Name>,
  options?: RpnOptions,
): void {
  const context = new Context(text, settingsOfCall(text, variables, options));
  if (context.settings.notation === "infix") return;
  for (const name of Object.keys(variables ?? {})) {
    // No variable can be written `$+` or `$2dup`.
    if (!isWord(name) || variableIn(name) === undefined) continue;
    const offset = offsetOf(name, text);
    if (offset === undefined || offsetOf(`$${name}`, text) !== undefined) continue;
    context.place = { token: name, offset };
    throw context.error(
      "invalid-argument",
      "This is a built-in word, which hides the variable of the same name.",
      {
        hint: `For the variable, write $${name}. For the word, rename the variable.`,
      },
    );
  }
}

/** Where a token first stands whole, between spaces. */
function offsetOf(token: string, text: string): number | undefined {
  for (const match of text.matchAll(/\S+/g)) if (match[0] === token) return match.index;
  return undefined;
}
