import { Character } from "./character.js";
import { stateOf } from "./parts/state.js";

/** Sturdy, and strikes with strength. It starts with 150 health, 30 mana, STR 15, INT 5, AGI 10 and DEF 8. */
export class Warrior extends Character {
  constructor(name: string) {
    super(name, { maxHealth: 150, maxMana: 30, strength: 15, intelligence: 5, defense: 8 });
  }

  classTitle(): string {
    return "Warrior";
  }

  attackPower(): number {
    return this.strength * 1.2;
  }

  /** Also gains 2 strength and 10 maximum health. */
  override levelUp(): string {
    return stateOf(this).levelUpAtomically(() => {
      this.strength += 2;
      this.maxHealth += 10;
      return super.levelUp();
    });
  }
}
