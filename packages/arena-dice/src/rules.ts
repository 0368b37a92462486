// Dice that a function makes out of others.
import { refuse, requireFunction } from "./checks.js";
import { Dice, type Rollable, type TotalOf, toDice } from "./dice.js";
import { readOutcome, SOURCE } from "./rules/read-outcome.js";
import { ruleOf, stateOf } from "./rules/source.js";
import { fromKey, keyOf, lent, type Value } from "./rules/values.js";

/**
 * Dice that roll each of `rolls` once, and give what `rule` makes of their totals. As with `map`, the same
 * totals must always give the same outcome.
 */
export function combine<Given extends Value | symbol>(
  rolls: readonly (Dice | string)[],
  rule: (...totals: number[]) => Given,
): Dice<TotalOf<Given>>;
/** The same for dice of any totals, such as pools. Each argument of `rule` has the type of its dice's total. */
export function combine<const Rolls extends readonly Rollable[], Given extends Value | symbol>(
  rolls: Rolls,
  rule: (
    ...totals: {
      -readonly [At in keyof Rolls]: Rolls[At] extends infer Each
        ? Each extends string
          ? number
          : TotalOf<Each>
        : never;
    }
  ) => Given,
): Dice<TotalOf<Given>>;
export function combine(rolls: readonly Rollable[], rule: (...totals: never[]) => Value | symbol): Rollable {
  if (!Array.isArray(rolls) || rolls.length === 0) refuse("The rolls to combine", "a list of dice", rolls);
  requireFunction(rule, "A rule");
  const operands = Array.from(rolls, (each) => toDice(each)[SOURCE]);
  const apply = (totals: Value[]) => rule(...(totals as never[]));
  return new Dice(ruleOf("combine", operands, (totals, self) => readOutcome(apply(totals), self)));
}

/**
 * Makes a function from a state of play to dice. `rule` says what happens in that state, and may lead to any state,
 * an earlier one too. Equal arguments give the same dice, so each state is computed once. They must be
 * {@link Value}s, and `rule` must depend on nothing else that changes. Keep counts in the state: a rule that works on its
 * own later total, as in `fight(hp).map((turns) => turns + 1)`, can be rolled, but its chances are refused as `endless-roll`.
 */
export function procedure<State extends Value[], Given extends Value | symbol>(
  rule: (...state: State) => Given,
): (...state: State) => Dice<TotalOf<Given>> {
  requireFunction(rule, "A rule");
  const byState = new Map<string, Dice<TotalOf<Given>>>();
  return (...state) => {
    const key = `${keyOf(state, "The state of a procedure")}`;
    let made = byState.get(key);
    if (made === undefined) {
      // The rule runs later, when the caller's own objects may have changed.
      const copy = () => (fromKey(key) as Value[]).map(lent) as State;
      made = new Dice(stateOf(key, (_, self) => readOutcome(rule(...copy()), self)));
      byState.set(key, made);
    }
    return made;
  };
}
