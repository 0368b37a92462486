import { describeEvent, Fighter, Referee, Weapon } from "@arena/core";

/** Plays the brief's fight. A seed always gives the same one: leave it out for a new fight on each run. */
export function showDuel(print: (text: string) => void): void {
  const aragorn = new Fighter("Aragorn", 120, new Weapon("son épée Narsil", 6, 18));
  const orc = new Fighter("Ograukh", 140, new Weapon("sa hache de guerre", 1, 21));
  const referee = new Referee(aragorn, orc, { seed: 1 });

  for (const event of referee.fight()) print(describeEvent(event));
}
