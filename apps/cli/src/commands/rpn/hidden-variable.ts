import { RpnError, toPostfix } from "@rpn/stack";
import type { Request } from "./request.js";

/** In postfix a word comes before a variable, so `--var depth=3` alone would leave `width depth *` wrong. */
export function refuseHiddenVariable(text: string, { options, variables }: Request): void {
  if (options.notation === "infix") return;
  for (const name of Object.keys(variables)) {
    if (!text.includes(name) || toPostfix(name) !== `$${name}`) continue;
    const tokens = [...text.matchAll(/\S+/g)];
    const bare = tokens.find(([token]) => token === name);
    // Someone who writes both forms knows the difference.
    if (!bare || tokens.some(([token]) => token === `$${name}`)) continue;
    const reason = `This is a word, which hides --var ${name}. For the variable, write $${name}.`;
    throw new RpnError("invalid-argument", reason, bare.index, name);
  }
}
