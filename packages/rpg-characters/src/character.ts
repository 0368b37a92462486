import type { Ability } from "./ability.js";
import { Combatant } from "./combatant.js";
import type { AbilityRefusal } from "./events.js";
import { MAX_ABILITIES, MAX_AMOUNT } from "./limits.js";
import { announceAttack, requireForce, suffer } from "./play/blows.js";
import { gainLevel } from "./play/levels.js";
import { stateOf } from "./play/state.js";
import { healthAfter } from "./play/vitals.js";
import { invalid, requireAtMost } from "./require.js";
import { completeStats, lowest, type Stats } from "./stat.js";
import { tenths } from "./text.js";
import { requireValue } from "./value.js";

const START: Stats = { maxHealth: 100, maxMana: 50, strength: 10, intelligence: 10, agility: 10, defense: 5 };
const GROWTH: Stats = { maxHealth: 10, maxMana: 5, strength: 1, intelligence: 1, agility: 1, defense: 1 };

/** A role-playing character. It prints nothing: listen to its events, or `narrate` it. */
export abstract class Character extends Combatant {
  /** `stats` replaces some of the usual starting stats. Health and mana start full. */
  constructor(name: string, stats: Partial<Stats> = {}) {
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
    const isQuiet = this.$state.quiet === true && target?.$state !== undefined;
    return isQuiet || announceAttack(this, target, power) ? target.takeDamage(power, this) : 0;
  }

  /** Loses `amount` less half the defense, and 1 at least. Gives that damage in full, whatever health was left. */
  takeDamage(amount: number, attacker?: Character): number {
    if (typeof amount !== "number" || !(Math.abs(amount) <= MAX_AMOUNT)) requireForce(amount);
    const damage = Math.max(1, amount - this.defense * 0.5);
    const state = this.$state;
    const isQuiet = state.quiet === true && (attacker === undefined || attacker?.$state !== undefined);
    if (isQuiet) state.health = healthAfter(state.health, damage);
    else suffer(this, damage, attacker);
    return damage;
  }

  isAlive(): boolean {
    return this.health > 0;
  }

  /** In the order they were learned. Frozen: `learnAbility` adds to it. */
  get abilities(): readonly Ability[] {
    const state = stateOf(this);
    state.abilitiesView ??= Object.freeze([...state.abilities]);
    return state.abilitiesView;
  }

  learnAbility(ability: Ability): void {
    const state = stateOf(this);
    const index = state.abilities.length;
    requireAtMost(index + 1, MAX_ABILITIES, `abilities for ${state.name}`);
    state.abilities.push(requireValue(ability, "What is learned", "an Ability"));
    state.abilitiesView = undefined;
    state.events?.emit({ type: "abilityLearned", ability: ability.name, index });
  }

  /** Gives the damage dealt. An ability that cannot be used gives 0 and an `abilityRefused` event. */
  useAbility(index: number, target: Character): number {
    stateOf(target, "A target");
    const ability = abilityAt(this, index);
    if (ability) return ability.use(this, target);
    stateOf(this).events?.emit({ type: "abilityRefused", reason: "no-ability", index });
    return 0;
  }

  canUseAbility(index: number): boolean {
    return this.abilityRefusal(index) === undefined;
  }

  /** Why `useAbility` would be refused now, or `undefined` if it would not. Changes nothing. */
  abilityRefusal(index: number): AbilityRefusal | undefined {
    const ability = abilityAt(this, index);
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

function abilityAt(character: Character, index: number): Ability | undefined {
  if (!Number.isFinite(index)) throw invalid("An ability's index", "a number", index);
  return stateOf(character).abilities[index];
}
