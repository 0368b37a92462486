import type { Machine } from "../machine.js";
import type { Exact } from "../numbers/exact.js";
import type { Operator } from "./operators.js";

/** A word that moves values without looking at them, so that it serves in any arithmetic. */
export type StackWord = <Value>(machine: Machine<Value>) => void;

export interface Definition {
  /** Its words as they stood when it was defined. */
  readonly body: Token[];
  /** How many tokens a call runs, through every definition that it calls in turn. */
  steps: number;
}

/** Every kind has the same fields, which keeps the loop that reads them fast. */
export type Meaning =
  | { readonly kind: "number"; readonly value: Exact }
  | { readonly kind: "variable"; readonly value: string }
  | { readonly kind: "operator"; readonly value: Operator }
  | { readonly kind: "stack"; readonly value: StackWord }
  | { readonly kind: "definition"; readonly value: Definition };

/** A token as it is written, and where. */
export interface Place {
  readonly token: string;
  readonly offset: number;
}

export type Token = Meaning & { readonly place: Place };

/** Words by their lower-case names. */
export type Dictionary = Map<string, Meaning>;

/** One word of a dictionary. */
export type Entry = [name: string, meaning: Meaning];

/** Replaces `NAME` in a pattern with a variable's name: in any script, and perhaps in parts, as `target.armour`. */
export function withName({ source, flags }: RegExp): RegExp {
  return new RegExp(source.replace("NAME", "[\\p{IDS}_](?:\\p{IDC}|\\.[\\p{IDS}_]){0,255}"), flags);
}
