import { MAX_AMOUNT, MAX_LIST } from "../limits.js";
import {
  type AppliedModifier,
  type ModifierOptions,
  modified,
  requireModifier,
  type StatExplanation,
  withoutResidue,
} from "../modifier.js";
import { requireAtMost, requireName } from "../require.js";
import { requireStat, requireStatValue, STATS, type Stat, withinBounds } from "../stat.js";
import { type State, updateQuiet } from "./state.js";

/** Brings the stats up to date, each from its base, and keeps health and mana under their maximum. */
export function recalculate(state: State): void {
  const modifiers = allModifiers(state);
  for (const stat of STATS) {
    const from = state[stat];
    const to = modified(stat, state.base[stat], modifiers.filter(changes(stat)));
    state[stat] = to;
    if (to !== from) state.events?.queue({ type: "statChanged", stat, from, to });
  }
  state.stunned = state.effects.some((effect) => effect.stuns);

  // A cut is remembered for a while. Otherwise a cursed ring and then an amulet would leave less health than
  // the amulet and then the ring.
  const { health, mana } = state;
  [state.health, state.uncutHealth] = cut(Math.max(health, state.uncutHealth), state.maxHealth);
  [state.mana, state.uncutMana] = cut(Math.max(mana, state.uncutMana), state.maxMana);
  updateQuiet(state);
  if (state.health !== health) state.events?.queue({ type: "healthChanged", health: state.health });
  if (state.mana !== mana)
    state.events?.queue({ type: "manaChanged", amount: state.mana - mana, mana: state.mana });
}

const cut = (value: number, max: number) => (value > max ? [max, value] : [value, 0]);

export function forgetCuts(state: State): void {
  state.uncutHealth = 0;
  state.uncutMana = 0;
}

/** Moves the base by the difference, so that `strength += 2` never makes a modifier permanent. */
export function assignStat(state: State, stat: Stat, assigned: number): void {
  const value = requireStatValue(stat, assigned, -MAX_AMOUNT);
  const [base, current] = [state.base[stat], state[stat]];
  setBase(state, stat, current === base ? value : base + withoutResidue(value - current));
}

export function setBase(state: State, stat: Stat, value: number): void {
  state.base[stat] = withinBounds(stat, value);
  recalculate(state);
  forgetCuts(state);
  state.events?.deliver();
}

export function addModifier(state: State, source: string, modifier: ModifierOptions): void {
  const added = { source: requireName(source, "A modifier's source"), ...requireModifier(modifier) };
  requireAtMost(state.modifiers.length + 1, MAX_LIST, `modifiers on ${state.name}`);
  state.modifiers = Object.freeze([...state.modifiers, Object.freeze({ ...added, origin: "modifier" })]);
  state.events?.queue({ type: "modifierAdded", ...added });
  recalculate(state);
  state.events?.deliver();
}

export function removeModifiers(state: State, source: string): boolean {
  requireName(source, "A modifier's source");
  const removed = state.modifiers.filter((modifier) => modifier.source === source);
  state.modifiers = Object.freeze(state.modifiers.filter((modifier) => modifier.source !== source));
  for (const { stat, flat, percent } of removed) {
    state.events?.queue({ type: "modifierRemoved", source, stat, flat, percent });
  }
  recalculate(state);
  state.events?.deliver();
  return removed.length > 0;
}

export function explainStat(state: State, stat: Stat): StatExplanation {
  const modifiers = allModifiers(state).filter(changes(requireStat(stat)));
  modifiers.sort(
    (a, b) =>
      compare(a.source, b.source) || compare(a.origin, b.origin) || a.flat - b.flat || a.percent - b.percent,
  );
  return Object.freeze({
    stat,
    base: state.base[stat],
    modifiers: Object.freeze(modifiers.map((modifier) => Object.freeze(modifier))),
    value: state[stat],
  });
}

function allModifiers({ modifiers, equipment, effects }: State): AppliedModifier[] {
  const all = [...modifiers];
  for (const { name, modifiers } of equipment) {
    for (const modifier of modifiers) all.push({ source: name, ...modifier, origin: "item" });
  }
  for (const { name, modifiers } of effects) {
    for (const modifier of modifiers) all.push({ source: name, ...modifier, origin: "effect" });
  }
  return all;
}

const changes = (stat: Stat) => (modifier: ModifierOptions) => modifier.stat === stat;

/** By code unit, which is the same in every locale. */
export const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
