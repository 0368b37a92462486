import { type AbilityOptions, readAbilityOptions } from "./ability-options.js";
import type { DynamicAmount } from "./amount.js";
import type { Character } from "./character.js";
import type { Effect } from "./effect.js";
import type { AbilityRefusal } from "./events.js";
import { payForCast, prepareCast, refuseCast } from "./play/abilities.js";
import { stateOf } from "./play/state.js";
import { requireName, requireWhole } from "./require.js";
import { finishValue } from "./value.js";

/**
 * A spell or a skill, with its {@link AbilityOptions} as fields. Frozen: each character counts its own cooldowns, by
 * the ability's name.
 */
export class Ability {
  readonly abilityName: string;
  readonly manaCost: number;
  declare readonly damage: number | undefined;
  declare readonly power: DynamicAmount | undefined;
  declare readonly heal: DynamicAmount | undefined;
  declare readonly revives: boolean;
  declare readonly cures: readonly string[];
  declare readonly effects: readonly Effect[];
  declare readonly cooldown: number;
  declare readonly description: string;

  /**
   * A number for `damage` is short for `{ damage }`: a blow of that much, plus half the user's intelligence.
   * @throws {@link RpgError} `invalid-argument` or `limit-exceeded`.
   */
  constructor(name: string, manaCost: number, damage: number | AbilityOptions) {
    this.abilityName = requireName(name, "An ability's name");
    this.manaCost = requireWhole(manaCost, "manaCost");
    Object.assign(this, readAbilityOptions(damage));
    finishValue(this, "an Ability");
  }

  /** `abilityName`, under the name that items and effects use. */
  get name(): string {
    return this.abilityName;
  }

  /** Why `user` cannot use it now, or `undefined` if they can. Changes nothing. */
  refusalFor(user: Character): AbilityRefusal | undefined {
    const { stunned, mana, cooldowns } = stateOf(user, "A user");
    const { name: ability, manaCost } = this;
    const turnsLeft = cooldowns.get(ability);
    if (stunned) return Object.freeze({ reason: "stunned", ability });
    if (turnsLeft) return Object.freeze({ reason: "cooldown", ability, turnsLeft });
    if (mana < manaCost) return Object.freeze({ reason: "not-enough-mana", ability, manaCost, mana });
    return undefined;
  }

  /**
   * Spends the mana, acts on the target and gives the damage dealt. When refused, it spends nothing and gives 0.
   * @throws {@link RpgError} `invalid-argument`, `limit-exceeded` or `not-finite`, before anything is spent.
   */
  use(user: Character, target: Character): number {
    const refusal = this.refusalFor(user);
    if (refusal) return refuseCast(user, target, refusal);

    const blow = this.damage === undefined ? undefined : this.damage + user.intelligence * 0.5;
    const { power, heal, effects } = prepareCast(this, user, target, blow);
    payForCast(this, user, target);

    for (const name of this.cures) target.removeEffect(name);
    const damage = power === undefined ? 0 : target.takeDamage(power, user);
    const revived = this.revives && target.revive(heal);
    if (heal !== undefined && !revived) target.heal(heal);
    for (const effect of effects) target.applyEffect(effect, user);
    return damage;
  }
}
