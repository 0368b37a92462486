import { traitsOf } from "@rpg/characters";
import { type BattleState, standing } from "../state.js";
import type { Referee } from "./referee.js";

/** Each hero left standing gains the experience of all the foes. A consumable that is dropped goes in the bag. */
export function giveRewards(state: BattleState, referee: Referee): { experience: number; drops: string[] } {
  const { combatants, bags, terms } = state;
  const drops: string[] = [];
  let experience = 0;
  for (const { name: actor, character } of combatants.filter(({ side }) => side === "foes")) {
    const { experience: points = 0, drops: carried = [] } = traitsOf(character).rewards;
    experience += Math.max(
      0,
      Math.floor(typeof points === "function" ? points(character, character) : points),
    );
    for (const { name: item, chance = 1 } of carried) {
      if (!referee.happens(chance)) continue;
      drops.push(item);
      if (terms.consumables.has(item)) bags.heroes.set(item, (bags.heroes.get(item) ?? 0) + 1);
      referee.log.tell({ type: "dropped", actor, item });
    }
  }
  if (experience > 0)
    for (const { character } of standing(state, "heroes")) character.gainExperience(experience);
  return { experience, drops };
}
