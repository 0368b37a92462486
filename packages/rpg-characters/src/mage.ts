import { Character } from "./character.js";
import { stateOf } from "./parts/state.js";

/** Frail, rich in mana, and strikes with intelligence. It starts with 80 health, 150 mana, STR 5, INT 20, AGI 10 and DEF 3. */
export class Mage extends Character {
  constructor(name: string) {
    super(name, { maxHealth: 80, maxMana: 150, strength: 5, intelligence: 20, defense: 3 });
  }

  classTitle(): string {
    return "Mage";
  }

  attackPower(): number {
    return this.intelligence * 0.4;
  }

  /** Regains 5 mana after the blow. */
  override attack(target: Character): number {
    const strikes = !this.isStunned();
    const damage = super.attack(target);
    if (strikes) this.mana += 5;
    return damage;
  }

  /** Also gains 2 intelligence and 15 maximum mana. */
  override levelUp(): string {
    return stateOf(this).levelUpAtomically(() => {
      this.intelligence += 2;
      this.maxMana += 15;
      return super.levelUp();
    });
  }
}
