import { type AbilityOptions, readAbilityOptions } from "./ability-options.js";
import { type Amount, workOut } from "./amount.js";
import type { Character } from "./character.js";
import { type Effect, settled } from "./effect.js";
import type { AbilityRefusal } from "./events.js";
import { requireRoomForEffects } from "./play/effects.js";
import { stateOf } from "./play/state.js";
import { setMana } from "./play/vitals.js";
import { requireName, requireNumber, requireWhole } from "./require.js";
import { finishValue } from "./value.js";

/** A spell or a skill. Frozen: each character counts its own cooldowns, by the ability's name. */
export class Ability {
  readonly abilityName: string;
  readonly manaCost: number;
  declare readonly damage: number | undefined;
  declare readonly power: Amount | undefined;
  declare readonly heal: Amount | undefined;
  declare readonly revives: boolean;
  declare readonly cures: readonly string[];
  declare readonly effects: readonly Effect[];
  declare readonly cooldown: number;
  declare readonly description: string;

  /** A number for `damage` is short for `{ damage }`: a blow of that much, plus half the user's intelligence. */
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

  /** Spends the mana, acts on the target and gives the damage dealt. When refused, it spends nothing and gives 0. */
  use(user: Character, target: Character): number {
    const [caster, receiver] = [stateOf(user, "A user"), stateOf(target, "A target")];
    const refusal = this.refusalFor(user);
    if (refusal) {
      caster.events?.emit({ type: "abilityRefused", ...refusal });
      return 0;
    }

    // Whatever can fail comes before anything is spent.
    const { power, heal } = amountsOf(this, user, target);
    const effects = this.effects.map((effect) => settled(effect, user, target));
    requireRoomForEffects(receiver, effects.length);

    if (this.cooldown > 0) caster.cooldowns.set(this.name, this.cooldown);
    setMana(caster, caster.mana - this.manaCost);
    caster.events?.emit({ type: "abilityUsed", ability: this.name, target: receiver.name });

    for (const name of this.cures) target.removeEffect(name);
    const damage = power === undefined ? 0 : target.takeDamage(power, user);
    const revived = this.revives && target.revive(heal);
    if (heal !== undefined && !revived) target.heal(heal);
    for (const effect of effects) target.applyEffect(effect, user);
    return damage;
  }
}

function amountsOf({ name, damage, power, heal }: Ability, user: Character, target: Character) {
  const amount = (what: string, value: Amount | undefined) =>
    value === undefined ? undefined : workOut(value, `The ${what} of ${name}`, user, target);
  return {
    power:
      damage === undefined
        ? amount("power", power)
        : requireNumber(damage + user.intelligence * 0.5, "Damage"),
    heal: amount("heal", heal),
  };
}
