// The bookkeeping of learning and using abilities.
import type { Ability } from "../ability.js";
import { workOut } from "../amount.js";
import type { Character } from "../character.js";
import { settled } from "../effect.js";
import type { AbilityRefusal } from "../events.js";
import { MAX_ABILITIES } from "../limits.js";
import { invalid, requireAtMost, requireNumber } from "../require.js";
import { requireValue } from "../value.js";
import { requireRoomForEffects } from "./effects.js";
import { type State, stateOf } from "./state.js";
import { setMana } from "./vitals.js";

export function abilitiesOf(state: State): readonly Ability[] {
  state.abilitiesView ??= Object.freeze([...state.abilities]);
  return state.abilitiesView;
}

export function learnAbility(state: State, ability: Ability): void {
  const index = state.abilities.length;
  requireAtMost(index + 1, MAX_ABILITIES, `abilities for ${state.name}`);
  state.abilities.push(requireValue(ability, "What is learned", "an Ability"));
  state.abilitiesView = undefined;
  state.events?.emit({ type: "abilityLearned", ability: ability.name, index });
}

export function abilityAt(state: State, index: number): Ability | undefined {
  if (!Number.isFinite(index)) throw invalid("An ability's index", "a number", index);
  return state.abilities[index];
}

/** Tells the user's listeners why nothing happens, and gives the damage dealt. */
export function refuseCast(user: Character, target: Character, refusal: AbilityRefusal): 0 {
  stateOf(target, "A target");
  stateOf(user).events?.emit({ type: "abilityRefused", ...refusal });
  return 0;
}

/** Does all that can fail in a cast, and changes nothing. `blow`, if there is one, stands for the ability's `power`. */
export function prepareCast(ability: Ability, user: Character, target: Character, blow: number | undefined) {
  const receiver = stateOf(target, "A target");
  const amount = (key: "power" | "heal") => {
    const value = ability[key];
    return value === undefined ? undefined : workOut(value, `The ${key} of ${ability.name}`, user, target);
  };
  const power = blow === undefined ? amount("power") : requireNumber(blow, "Damage");
  const heal = amount("heal");
  const effects = ability.effects.map((effect) => settled(effect, user, target));
  requireRoomForEffects(receiver, effects.length);
  return { power, heal, effects };
}

/** Spends the mana, starts the cooldown and announces the cast. */
export function payForCast({ name, manaCost, cooldown }: Ability, user: Character, target: Character): void {
  const caster = stateOf(user);
  if (cooldown > 0) caster.cooldowns.set(name, cooldown);
  setMana(caster, caster.mana - manaCost);
  caster.events?.emit({ type: "abilityUsed", ability: name, target: stateOf(target).name });
}
