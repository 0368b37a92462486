import type { Context } from "./context.js";
import type { Operator } from "./language/operators.js";
import type { Arithmetic } from "./machine.js";
import type { Exact } from "./numbers/exact.js";
import { toFloat } from "./variables.js";

const INLINED = ["+", "-", "*", "/"];

/** An operation on three registers. `inlined` is its place in `INLINED`, or -1. */
interface Instruction {
  readonly inlined: number;
  readonly float: Operator["float"];
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly target: number;
}

/** A variable, its register, and the token that first needs it. */
export interface Input {
  readonly name: string;
  readonly register: number;
  readonly offset: number;
  readonly end: number;
}

/**
 * A formula without its stack. Running the tokens once on register numbers gives each constant, variable and
 * result a register, and leaves a flat list of operations in the written order: no allocation, no recursion.
 */
export class FloatProgram implements Arithmetic<number> {
  /** What each register holds at the start. */
  readonly initial: number[] = [];
  readonly inputs = new Map<string, Input>();
  readonly instructions: Instruction[] = [];
  /** Whether it has `pick` or `roll`: their index may vary, so the instructions do not stand for the formula. */
  needsStack = false;

  constructor(readonly context: Context) {}

  number(value: Exact): number {
    return this.initial.push(toFloat(value, this.context)) - 1;
  }

  variable(name: string): number {
    const { offset, end } = this.context;
    const input = this.inputs.get(name) ?? { name, register: this.number(0), offset, end };
    this.inputs.set(name, input);
    return input.register;
  }

  apply({ name, float }: Operator, a: number, b: number, c: number): number {
    const target = this.number(0);
    this.instructions.push({ inlined: INLINED.indexOf(name), float, a, b, c, target });
    return target;
  }

  /** Any index leaves as many values on the stack, so 0 serves to check the formula. */
  toIndex(): number {
    this.needsStack = true;
    return 0;
  }
}

export function execute(instructions: readonly Instruction[], registers: Float64Array): void {
  for (let index = 0; index < instructions.length; index++) {
    const instruction = instructions[index];
    const { inlined, target } = instruction;
    const a = registers[instruction.a];
    const b = registers[instruction.b];
    if (inlined === 0) registers[target] = a + b;
    else if (inlined === 1) registers[target] = a - b;
    else if (inlined === 2) registers[target] = a * b;
    else if (inlined === 3) registers[target] = a / b;
    else registers[target] = instruction.float(a, b, registers[instruction.c]);
  }
}
