import type { Context } from "./context.js";
import type { Opcode, Operator } from "./language/operator.js";
import type { Token } from "./language/token.js";
import { type Arithmetic, type IsVariable, Machine } from "./machine.js";
import { toFloat } from "./numbers/cost.js";
import { KEEPING_STEPS } from "./steps.js";
import type { RpnVariables } from "./variables.js";

/** One operator at work. Its numbers are those of registers. */
type Instruction = InlineInstruction | CallInstruction;

/** One of the four operations of arithmetic, which are done in place at a fraction of the cost of a call. */
interface InlineInstruction {
  readonly opcode: Opcode;
  readonly target: number;
  readonly left: number;
  readonly right: number;
}

interface CallInstruction {
  readonly opcode: "call";
  readonly target: number;
  readonly float: Operator["float"];
  readonly operands: readonly number[];
}

type Run = (variables?: RpnVariables) => number;

/**
 * Checks a formula and takes its stack away. Running the tokens once on register numbers gives each constant,
 * variable and result a register, and leaves a flat list of operations in the written order, which runs with no
 * recursion.
 *
 * `onStack` runs the formula the ordinary way. It serves when a variable is not a plain number, and for a formula
 * with `pick` or `roll`, whose index may vary.
 */
export function compileFloat(
  context: Context,
  tokens: readonly Token[],
  isVariable: IsVariable,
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

  const allocation: Arithmetic<number> = {
    number: (value) => allocate(toFloat(value, context)),
    variable(name) {
      const register = inputs.get(name) ?? allocate();
      inputs.set(name, register);
      return register;
    },
    apply({ opcode, float }, operands) {
      const target = allocate();
      const [left, right] = operands;
      instructions.push(
        opcode ? { opcode, target, left, right } : { opcode: "call", target, float, operands },
      );
      return target;
    },
    // An index that is not a constant counts as 0, which serves for the check: any index leaves as many values.
    toIndex(register) {
      needsStack = true;
      return initial[register];
    },
  };
  const result = new Machine<number>(context, allocation, isVariable).runAll(tokens).result();
  const names = [...inputs.keys()];
  const targets = [...inputs.values()];
  const ownRegisters = new Float64Array(initial);
  let activeRuns = 0;

  const float: Run = (variables) => {
    // A variable's getter may run this same formula, which must then leave the outer run's registers alone.
    const registers = activeRuns++ > 0 ? new Float64Array(initial) : ownRegisters;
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
      activeRuns--;
    }
  };
  return { variables: Object.freeze([...names]), float: needsStack ? onStack : float };
}

function execute(instructions: readonly Instruction[], registers: Float64Array): void {
  for (let index = 0; index < instructions.length; index++) {
    const instruction = instructions[index];
    const { target } = instruction;
    if (instruction.opcode === "call") {
      registers[target] = call(instruction, registers);
      continue;
    }
    const { opcode } = instruction;
    const a = registers[instruction.left];
    const b = registers[instruction.right];
    if (opcode === "add") registers[target] = a + b;
    else if (opcode === "subtract") registers[target] = a - b;
    else if (opcode === "multiply") registers[target] = a * b;
    else registers[target] = a / b;
  }
}

/** Short lists of operands are spelt out, which spares making an array for each call. */
function call({ float, operands }: CallInstruction, registers: Float64Array): number {
  switch (operands.length) {
    case 1:
      return float(registers[operands[0]]);
    case 2:
      return float(registers[operands[0]], registers[operands[1]]);
    case 3:
      return float(registers[operands[0]], registers[operands[1]], registers[operands[2]]);
    default:
      return float(...operands.map((register) => registers[register]));
  }
}
