import type { Calculation } from "../numbers/cost.js";

/** A word that replaces the top values of the stack with one. The readers, writers and arithmetics go by these fields. */
export interface Operator {
  /** In lower case. Conversions write this one. */
  readonly name: string;
  /** Other ways to write it. */
  readonly aliases?: readonly string[];
  /** How many values it takes. */
  readonly arity: number;
  /** How it is written in infix. Whatever its form, a name made of letters can also be called: `neg(x)`. */
  readonly infix: BinaryForm | PrefixForm | FunctionForm;
  readonly exact: Calculation | Selection;
  readonly float: (...operands: number[]) => number;
  /** Set where a compiled formula has an instruction of its own that does what `float` does. */
  readonly opcode?: Opcode;
}

/** `a + b`. */
export interface BinaryForm {
  readonly form: "binary";
  readonly precedence: number;
  /** Which pair goes first in a run of operators of one precedence. With `none`, a run is an error. */
  readonly associativity: "left" | "right" | "none";
}

/** `-a`. */
interface PrefixForm {
  readonly form: "prefix";
  readonly precedence: number;
  /** Conversions write the first. */
  readonly symbols: readonly string[];
}

/** `mod(a, b)`. */
interface FunctionForm {
  readonly form: "function";
  /** It takes any further arguments, each with the result so far: `max(a, b, c)` is `max(max(a, b), c)`. */
  readonly folds?: true;
}

/** Gives one of its operands as it is, so that those passed over need have no value. */
export interface Selection {
  /** The index of that operand, from whether the first is other than 0. */
  readonly select: (isTrue: boolean) => number;
}

export type Opcode = "add" | "subtract" | "multiply" | "divide";
