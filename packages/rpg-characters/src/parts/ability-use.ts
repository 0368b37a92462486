// What an ability does to one target. All that can fail is worked out first, and only then is anything changed.

import type { Ability } from "../ability.js";
import { refereeFor } from "../battles/referee.js";
import { traitsOf } from "../battles/traits.js";
import type { Character } from "../character.js";
import { requireNumber } from "../errors/require.js";
import { type DynamicAmount, workOut } from "../values/amount.js";
import { type Effect, withFixedAmounts } from "../values/effect.js";
import { requireValue } from "../values/value.js";
import { stateOf } from "./state.js";

interface Plan {
  readonly power: number | undefined;
  readonly heal: number | undefined;
  readonly mana: number | undefined;
  readonly effects: readonly Effect[];
}

export const strikes = ({ damage, power }: Ability): boolean => damage !== undefined || power !== undefined;

/**
 * The force of an ability's blow before the target's defense, or `undefined` if it strikes none: what `attackPower()`
 * is to an attack. It is there for `@rpg/battle`, and any minor version may change it.
 * @throws {@link RpgError} `invalid-argument`; `not-finite` or `needs-battle` for a content formula.
 * @beta
 */
export function powerOf(ability: Ability, user: Character, target: Character): number | undefined {
  const { damage, power, name } = requireValue(ability, "The ability", "an Ability");
  if (damage !== undefined) return requireNumber(damage + user.intelligence * 0.5, "The damage");
  return power && workOut(power, `The power of ${name}`, user, target);
}

export function requireOneTarget(ability: Ability, user: Character): void {
  const { target } = traitsOf(ability);
  if (target === "allEnemies" || target === "allAllies")
    refereeFor(user, `${ability.name} reaches a whole side`);
}

export function plan(ability: Ability, user: Character, target: Character): Plan {
  const { chances, restoreMana } = traitsOf(ability);
  const { effects: borne, stats } = stateOf(target);
  const amount = (given: DynamicAmount | undefined, what: string) =>
    given && workOut(given, `The ${what} of ${ability.name}`, user, target);
  const takesHold = (effect: Effect, index: number) => {
    const chance = amount(chances[index], "chance") ?? 1;
    return (
      chance >= 1 || refereeFor(user, `${ability.name} applies ${effect.name} by chance`).happens(chance)
    );
  };
  const [power, heal] = [powerOf(ability, user, target), amount(ability.heal, "heal")];
  const effects = ability.effects.filter(takesHold).map((effect) => withFixedAmounts(effect, user, target));
  borne.requireRoomFor(effects.length);
  for (const effect of effects) stats.requireAll(effect);
  return { power, heal, mana: amount(restoreMana, "restoreMana"), effects };
}

/** Gives the damage dealt. */
export function affect(
  ability: Ability,
  user: Character,
  target: Character,
  { power, heal, mana, effects }: Plan,
): number {
  for (const name of ability.cures) target.removeEffect(name);
  const damage = power === undefined ? 0 : target.takeDamage(power, user);
  const revived = ability.revives && target.revive(heal);
  if (heal !== undefined && !revived) target.heal(heal);
  if (mana) target.mana += Math.min(Math.floor(mana), target.maxMana);
  for (const effect of effects) target.applyEffect(effect, user);
  return damage;
}
