import { Context } from "./context.js";
import { execute, FloatProgram, type Input } from "./float-program.js";
import { read } from "./language/read.js";
import { Machine } from "./machine.js";
import { NumericArithmetic } from "./numeric-arithmetic.js";
import { type Options, requireObject, toSettings } from "./options.js";
import type { Rational } from "./rational.js";
import { floatVariable, toFloat, type Variables } from "./variables.js";

/** A checked expression, to run any number of times. Frozen; its functions need no `this`. */
export interface Formula {
  /** The names that it needs, each once, in the order of their first use. */
  readonly variables: readonly string[];
  /** Gives and throws what `evaluate` would. */
  readonly exact: (variables?: Variables) => Rational;
  /**
   * Does plain IEEE 754 operations in the written order, so the result may be `Infinity` or `NaN`.
   * @throws {@link RpnError} for a variable that is missing or is not numeric.
   */
  readonly float: (variables?: Variables) => number;
}

/**
 * Reads a formula once, and checks that it leaves one value. Any name that is not a word is a variable.
 * @throws {@link RpnError} with the `offset` of the token at fault.
 */
export function compile(text: string, options?: Omit<Options, "float">): Formula {
  const settings = toSettings(options, { float: false });
  const context = new Context(text, settings);
  const tokens = read(context);
  const { steps } = context;
  const program = new FloatProgram(context);
  const result = new Machine(context, program).runAll(tokens).result();
  const { initial, instructions, needsStack } = program;
  const inputs = [...program.inputs.values()];
  const newContext = () => new Context(text, settings, steps);
  let idleRegisters: Float64Array | undefined;

  function exact(variables?: Variables): Rational {
    const arithmetic = new NumericArithmetic(newContext(), variables);
    return arithmetic.toRational(new Machine(arithmetic.context, arithmetic).runAll(tokens).result());
  }

  function floatOnStack(given?: Variables): number {
    const variables = requireObject(given, "variables");
    const context = newContext();
    const machine = new Machine<number>(context, {
      number: (value) => toFloat(value, context),
      variable: (name) => floatVariable(variables, name, context),
      apply: (operator, a, b, c) => operator.float(a, b, c),
      toIndex: (value) => value,
    });
    return machine.runAll(tokens).result();
  }

  function convert(variables: Variables | undefined, { name, offset, end }: Input): number {
    const context = newContext();
    context.moveTo(offset, end);
    return floatVariable(requireObject(variables, "variables"), name, context);
  }

  function floatOnRegisters(variables?: Variables): number {
    // A variable's getter may run this same formula, which must then find the registers taken.
    const registers = idleRegisters ?? new Float64Array(initial);
    idleRegisters = undefined;
    for (let index = 0; index < inputs.length; index++) {
      const input = inputs[index];
      const value = variables && Object.hasOwn(variables, input.name) && variables[input.name];
      registers[input.register] = typeof value === "number" ? value : convert(variables, input);
    }
    execute(instructions, registers);
    idleRegisters = registers;
    return registers[result];
  }

  const variables = Object.freeze(inputs.map(({ name }) => name));
  return Object.freeze({ variables, exact, float: needsStack ? floatOnStack : floatOnRegisters });
}
