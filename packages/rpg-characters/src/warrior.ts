import { Character } from "./character.js";
import { stateOf } from "./parts/state.js";

/** Sturdy, and strikes with strength. */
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
