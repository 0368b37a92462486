import { type Battle, insideOf } from "../battle.js";
import type { Choice } from "../choices.js";
import type { Side } from "../state.js";
import { playOut } from "./play-out.js";
import { byTactics } from "./tactics.js";

/** The continuations that one decision plays, whatever the number of choices. */
const CONTINUATIONS = 120;

/**
 * A stronger player. It tries each choice on copies of the battle, lets tactics finish those, and takes the choice that
 * fares best. The copies have rolls of their own, so it knows no more than a person would. It never flees, and takes
 * about as long for a choice as 60 whole battles do.
 * @throws {@link BattleError} `battle-over`; what `copyParty` throws.
 */
export function lookAhead(battle: Battle): Choice {
  const [{ side }] = insideOf(battle).state.waiting;
  // The tactics' own choice comes first, and so wins a tie.
  const choices = [byTactics(battle), ...battle.choices()].filter(({ type }) => type !== "flee");
  const distinct = new Map(choices.map((choice) => [JSON.stringify(choice), choice]));
  let rivals = Array.from(distinct.values(), (choice) => ({ choice, score: 0 }));

  // Successive halving: each stage has an equal share of the work, and drops the worse half of the choices.
  const stages = Math.ceil(Math.log2(rivals.length));
  while (rivals.length > 1) {
    for (let tries = Math.ceil(CONTINUATIONS / stages / rivals.length); tries > 0; tries--) {
      // One seed for all the rivals, so that luck favours none.
      const seed = battle.random();
      for (const rival of rivals) rival.score += scoreAfter(battle.clone({ seed }), rival.choice, side);
    }
    rivals = rivals.sort((one, other) => other.score - one.score).slice(0, Math.ceil(rivals.length / 2));
  }
  return rivals[0].choice;
}

/** A win counts most. The health left on each side tells a narrow result from a clear one, with far fewer tries. */
function scoreAfter(battle: Battle, choice: Choice, side: Side): number {
  const before = battle.combatants.map(({ character }) => ({
    health: character.health,
    most: character.maxHealth,
  }));
  const health = new Map(battle.combatants.map(({ name }, index) => [name, before[index].health]));
  for (const event of [...battle.play(choice), ...playOut(battle)]) {
    // A level gained after the end refills health, which is no merit of the choice.
    if (event.type === "ended") break;
    if ("health" in event) health.set(event.target, event.health);
  }
  const shareOf = (isOurs: boolean) => {
    const members = battle.combatants.flatMap((one, index) =>
      (one.side === side) === isOurs ? { now: health.get(one.name) ?? 0, most: before[index].most } : [],
    );
    return members.reduce((sum, { now }) => sum + now, 0) / members.reduce((sum, { most }) => sum + most, 0);
  };
  return Number(battle.outcome?.winner === side) + 2 * (shareOf(true) - shareOf(false));
}
