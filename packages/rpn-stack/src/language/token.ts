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

/** Every kind has the same two fields, which keeps the loop that reads them fast. */
export type Meaning =
  | { readonly kind: "number"; readonly value: Exact }
  | { readonly kind: "variable"; readonly value: string }
  | { readonly kind: "operator"; readonly value: Operator }
  | { readonly kind: "stack"; readonly value: StackWord }
  | { readonly kind: "definition"; readonly value: Definition };

/** A meaning, and the part of the text that has it. */
export type Token = Meaning & { readonly offset: number; readonly end: number };

/** Words by their lower-case names. */
export type Dictionary = Map<string, Meaning>;

export function toToken({ kind, value }: Meaning, offset: number, end: number): Token {
  return { kind, value, offset, end } as Token;
}

/** A variable's name, in any script. It may have parts, as `target.armour` does. */
export const NAME = "[\\p{IDS}_](?:\\p{IDC}|\\.[\\p{IDS}_]){0,999}";
