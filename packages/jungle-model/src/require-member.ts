import { ModelError, show } from "./model-error.js";

/** Gives `value` back if it is one of the names of a closed set. `what` is the set's name for the message. */
export function requireMember<Name extends string>(set: Record<Name, Name>, value: Name, what: string): Name {
  if (typeof value === "string" && Object.hasOwn(set, value)) return value;
  const names = Object.keys(set).join(", ");
  throw new ModelError("invalid-argument", `${show(value)} is not ${what}: expected one of ${names}.`);
}
