import type { Ability } from "./ability.js";
import { Combatant } from "./combatant.js";
import type { AbilityRefusal } from "./events.js";
import { abilitiesOf, abilityAt, learnAbility, refuseCast } from "./play/abilities.js";
import { beginAttack, requireForce, wound } from "./play/blows.js";
import { gainLevel } from "./play/levels.js";
import { stateOf } from "./play/state.js";
import { invalid } from "./require.js";
import { completeStats, lowest, type StatOptions, type Stats } from "./stat.js";
import { tenths } from "./text.js";

const START: Stats = { maxHealth: 100, maxMana: 50, strength: 10, intelligence: 10, agility: 10, defense: 5 };
const GROWTH: Stats = { maxHealth: 10, maxMana: 5, strength: 1, intelligence: 1, agility: 1, defense: 1 };

/**
 * A role-playing character. It prints nothing: listen to its events, or {@link narrate} it.
 * @throws {@link RpgError} from any member: `invalid-argument`, `limit-exceeded`, or `not-finite` for a content formula.
 */
export abstract class Character extends Combatant {
  /** `stats` replaces some of the usual starting stats. Health and mana start full. */
  constructor(name: string, stats: StatOptions = {}) {
    if (new.target === Character) throw invalid("The class", "one that extends Character", "Character");
    super(name, completeStats(stats, START, lowest));
  }

  /** The name of the class, as players read it. */
  abstract classTitle(): string;

  /** The force of a normal attack, before the target's defense. */
  abstract attackPower(): number;

  /** Raises the stats and refills health and mana, which revives. Gives `NAME reached level N!`. */
  levelUp(): string {
    const level = this.level + 1;
    const gains = completeStats(this.growth?.(level) ?? {}, GROWTH, () => 0);
    gainLevel(stateOf(this), gains);
    return `${this.characterName} reached level ${level}!`;
  }

  /** Gives the damage dealt: 0 when stunned. The defeated can attack and be attacked. */
  attack(target: Character): number {
    const power = this.attackPower();
    return beginAttack(this, target, power) ? target.takeDamage(power, this) : 0;
  }

  /** Loses `amount` less half the defense, and 1 at least. Gives that damage in full, whatever health was left. */
  takeDamage(amount: number, attacker?: Character): number {
    requireForce(amount);
    const damage = Math.max(1, amount - this.defense * 0.5);
    wound(this, damage, attacker);
    return damage;
  }

  /** Whether its health is above 0. */
  isAlive(): boolean {
    return this.health > 0;
  }

  /** In the order they were learned. Frozen: `learnAbility` adds to it. */
  get abilities(): readonly Ability[] {
    return abilitiesOf(stateOf(this));
  }

  /** Adds it at the end of `abilities`, even if it is there already. */
  learnAbility(ability: Ability): void {
    learnAbility(stateOf(this), ability);
  }

  /** Gives the damage dealt. An ability that cannot be used gives 0 and an `abilityRefused` event. */
  useAbility(index: number, target: Character): number {
    const ability = abilityAt(stateOf(this), index);
    return ability ? ability.use(this, target) : refuseCast(this, target, { reason: "no-ability", index });
  }

  /** Whether `useAbility` would act now. Changes nothing. */
  canUseAbility(index: number): boolean {
    return this.abilityRefusal(index) === undefined;
  }

  /** Why `useAbility` would be refused now, or `undefined` if it would not. Changes nothing. */
  abilityRefusal(index: number): AbilityRefusal | undefined {
    const ability = abilityAt(stateOf(this), index);
    return ability ? ability.refusalFor(this) : Object.freeze({ reason: "no-ability", index });
  }

  /** For example `Orc the Rogue (level 1): HP 84.0/100.0, mana 60/60, STR 12, INT 8, AGI 18, DEF 4`. */
  override toString(): string {
    return (
      `${this.characterName} the ${this.classTitle()} (level ${this.level}): ` +
      `HP ${tenths(this.health)}/${tenths(this.maxHealth)}, mana ${this.mana}/${this.maxMana}, ` +
      `STR ${this.strength}, INT ${this.intelligence}, AGI ${this.agility}, DEF ${this.defense}`
    );
  }
}
