import type { Context } from "../context.js";
import { readInfix } from "./read-infix.js";
import { PostfixReader } from "./read-postfix.js";
import type { Dictionary, Token } from "./token.js";

/** All the tokens of a text in either notation, in the order in which they run. Adds to `definitions`. */
export function read(context: Context, definitions?: Dictionary): Token[] {
  if (context.settings.notation === "infix") return readInfix(context);
  const reader = new PostfixReader(context, definitions);
  const tokens: Token[] = [];
  for (let token = reader.next(); token; token = reader.next()) tokens.push(token);
  return tokens;
}
