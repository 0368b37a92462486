import { Character } from "../character.js";
import { stateOf } from "../parts/state.js";
import { quote } from "../text/wording.js";
import { withoutResidue } from "../values/modifier.js";
import { isWhole, type Stat, type StatOptions } from "../values/stat.js";
import type { Warrior } from "../warrior.js";
import type { Catalog, CharacterClass } from "./content.js";
import type { ClassDefinition } from "./content-schema.js";
import { toFunction } from "./formula.js";

/** Makes the subclass that a checked definition describes. Its abilities and items are in `catalog`. */
export function defineClass(definition: ClassDefinition, catalog: Catalog): CharacterClass {
  const { name: title, stats, manaPerAttack = 0, unlocks = [] } = definition;
  const formula = (source: number | string, key: string) => toFunction(source, `${key} of ${quote(title)}`);
  const attackPower = formula(definition.attackPower, "attackPower");
  const gains = Object.entries(definition.growth ?? {}).map(
    ([stat, source]) => [stat as Stat, formula(source, `${stat} growth`)] as const,
  );

  class Defined extends Character {
    constructor(name: string) {
      super(name, stats);
      for (const ability of definition.abilities ?? []) this.learnAbility(catalog.abilities.known(ability));
      for (const item of definition.equipment ?? []) this.equip(catalog.items.known(item));
      this.health = this.maxHealth;
      this.mana = this.maxMana;
    }

    classTitle(): string {
      return title;
    }

    attackPower(): number {
      return attackPower(this);
    }

    override attack(target: Character): number {
      const strikes = !this.isStunned();
      const damage = super.attack(target);
      if (strikes) this.mana += manaPerAttack;
      return damage;
    }

    override growth(level: number): StatOptions {
      const rounded = (stat: Stat, gain: number) => (isWhole(stat) ? Math.floor(gain) : gain);
      return Object.fromEntries(
        gains.map(([stat, gain]) => [stat, rounded(stat, Math.max(0, withoutResidue(gain({ level }))))]),
      );
    }

    override levelUp(): string {
      return stateOf(this).levelUpAtomically(() => {
        const reached = this.level + 1;
        for (const unlock of unlocks.filter(({ level }) => level === reached)) {
          const ability = catalog.abilities.known(unlock.ability);
          if (!this.abilities.some(({ name }) => name === ability.name)) this.learnAbility(ability);
        }
        return super.levelUp();
      });
    }
  }
  return withLevelling(Defined, definition);
}

type Levelling = Pick<ClassDefinition, "name" | "experienceCurve" | "maxLevel">;

/** A subclass of `Base` with a definition's title, experience curve and last level. */
export function withLevelling(
  Base: CharacterClass,
  { name, experienceCurve, maxLevel = Infinity }: Levelling,
): CharacterClass {
  const curve = experienceCurve && toFunction(experienceCurve, `experienceCurve of ${quote(name)}`);
  // Any concrete class would do for the cast: it tells TypeScript that nothing is left abstract.
  return class ContentCharacter extends (Base as typeof Warrior) {
    override classTitle(): string {
      return name;
    }

    override experienceCurve(level: number): number {
      if (level >= maxLevel) return Infinity;
      return curve ? curve({ level }) : super.experienceCurve(level);
    }
  };
}
