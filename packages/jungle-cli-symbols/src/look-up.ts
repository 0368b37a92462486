import { SymbolsError, show } from "./symbols-error.js";

/** The entry of `table` called `name`. `what` says what such a name is, for the message. */
export function lookUp<Name extends string, Value>(
  table: Record<Name, Value>,
  name: Name,
  what: string,
): Value {
  if (typeof name === "string" && Object.hasOwn(table, name)) return table[name];
  const names = Object.keys(table).join(", ");
  throw new SymbolsError("invalid-argument", `${show(name)} is not ${what}: expected one of ${names}.`);
}
