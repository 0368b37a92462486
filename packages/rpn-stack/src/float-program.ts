import { MINUS, PLUS, SLASH, TIMES } from "./character-codes.js";
import type { Context } from "./context.js";
import type { Operator } from "./language/operators.js";
import type { Token } from "./language/token.js";
import { KEEPING_STEPS } from "./limits.js";
import { Machine } from "./machine.js";
import { toFloat } from "./numbers/cost.js";
import type { RpnVariables } from "./variables.js";

/** An operation on three registers. `symbol` is the first character code of the operator's name. */
interface Instruction {
  readonly symbol: number;
  readonly float: Operator["float"];
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly target: number;
}

type Run = (variables?: RpnVariables) => number;

/**
 * Checks a formula and takes its stack away. Running the tokens once on register numbers gives each constant,
 * variable and result a register, and leaves a flat list of operations in the written order, which runs with no
 * allocation and no recursion.
 *
 * `onStack` runs the formula the ordinary way. It serves when a variable is not a plain number, and for a formula
 * with `pick` or `roll`, whose index may vary.
 */
export function compileFloat(
  context: Context,
  tokens: readonly Token[],
  onStack: Run,
): { variables: readonly string[]; float: Run } {
  const initial: number[] = [];
  const instructions: Instruction[] = [];
  const inputs = new Map<string, number>();
  const allocate = (value = 0) => {
    context.spend(KEEPING_STEPS);
    return initial.push(value) - 1;
  };
  let needsStack = false;

  const machine = new Machine<number>(context, {
    number: (value) => allocate(toFloat(value, context)),
    variable(name) {
      const register = inputs.get(name) ?? allocate();
      inputs.set(name, register);
      return register;
    },
    apply({ name, float }, a, b, c) {
      const target = allocate();
      instructions.push({ symbol: name.charCodeAt(0), float, a, b, c, target });
      return target;
    },
    // An index that is not a constant counts as 0, which serves for the check: any index leaves as many values.
    toIndex(register) {
      needsStack = true;
      return initial[register];
    },
  });
  const result = machine.runAll(tokens).result();
  const names = [...inputs.keys()];
  const targets = [...inputs.values()];
  const ownRegisters = new Float64Array(initial);
  let depth = 0;

  const float: Run = (variables) => {
    // A variable's getter may run this same formula, which must then leave the outer run's registers alone.
    const registers = depth++ ? new Float64Array(initial) : ownRegisters;
    try {
      for (let index = 0; index < names.length; index++) {
        const name = names[index];
        // biome-ignore lint/suspicious/noPrototypeBuiltins: V8 runs it faster than Object.hasOwn.
        const value = variables && Object.prototype.hasOwnProperty.call(variables, name) && variables[name];
        if (typeof value !== "number") return onStack(variables);
        registers[targets[index]] = value;
      }
      execute(instructions, registers);
      return registers[result];
    } finally {
      depth--;
    }
  };
  return { variables: Object.freeze([...names]), float: needsStack ? onStack : float };
}

function execute(instructions: readonly Instruction[], registers: Float64Array): void {
  for (let index = 0; index < instructions.length; index++) {
    const instruction = instructions[index];
    const { symbol, target } = instruction;
    const a = registers[instruction.a];
    const b = registers[instruction.b];
    if (symbol === PLUS) registers[target] = a + b;
    else if (symbol === MINUS) registers[target] = a - b;
    else if (symbol === TIMES) registers[target] = a * b;
    else if (symbol === SLASH) registers[target] = a / b;
    else registers[target] = instruction.float(a, b, registers[instruction.c]);
  }
}
