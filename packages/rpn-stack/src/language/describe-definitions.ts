import { format } from "../numbers/format.js";
import type { Definition, Definitions, Token } from "./token.js";

/**
 * Definitions as flat lists, which are equal when two sets have the same words with the same bodies, wherever and in
 * whatever order those were written. A body may call a definition that has since lost its name, so each one that can be
 * reached gets a number: its index in `bodies`.
 */
export function describeDefinitions(definitions: Definitions) {
  const numbers = new Map<Definition, number>();
  function numberOf(definition: Definition): number {
    const number = numbers.get(definition) ?? numbers.size;
    numbers.set(definition, number);
    return number;
  }
  function describe({ kind, value }: Token): string | number {
    if (kind === "definition") return numberOf(value);
    if (kind === "number") return format(value);
    if (kind === "operator") return `${value.name}:${value.arity}`;
    return kind === "variable" ? `$${value}` : value.name;
  }

  const names = [...definitions]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, definition]) => [name, numberOf(definition)]);
  const bodies: (string | number)[][] = [];
  // A map's iterator also reaches the entries that are added on the way.
  for (const { body } of numbers.keys()) bodies.push(body.map(describe));
  return { names, bodies };
}
