import { Character } from "./character.js";
import { stateOf } from "./parts/state.js";

/** Quick, and strikes with strength and agility. It starts with 100 health, 60 mana, STR 12, INT 8, AGI 18 and DEF 4. */
export class Rogue extends Character {
  constructor(name: string) {
    super(name, { maxHealth: 100, maxMana: 60, strength: 12, intelligence: 8, agility: 18, defense: 4 });
  }

  classTitle(): string {
    return "Rogue";
  }

  attackPower(): number {
    return this.strength * 0.5 + this.agility * 0.7;
  }

  /** Also gains 2 agility. */
  override levelUp(): string {
    return stateOf(this).levelUpAtomically(() => {
      this.agility += 2;
      return super.levelUp();
    });
  }
}
