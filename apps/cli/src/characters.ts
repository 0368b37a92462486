import { Ability, Mage, narrate, Rogue, Warrior } from "@rpg/characters";

/** Lets the three classes fight. A character prints nothing itself: `narrate` passes on what happens to it. */
export function showCharacters(print: (text: string) => void): void {
  const aragorn = new Warrior("Aragorn");
  const gandalf = new Mage("Gandalf");
  const orc = new Rogue("Orc");
  for (const character of [aragorn, gandalf, orc]) narrate(character, print);
  orc.on("defeated", (name) => print(`${name} is defeated!`));

  aragorn.attack(orc);
  orc.attack(aragorn);
  gandalf.learnAbility(new Ability("Fireball", 75, 80));
  gandalf.useAbility(0, orc);
  print(aragorn.levelUp());
  print(`${aragorn}`);
}
