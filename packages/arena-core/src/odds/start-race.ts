import { type BySide, blowsOf, both, type Duellist, opponentOf, type Starter } from "../duel.js";
import { Onslaught } from "./onslaught.js";
import { Race } from "./race.js";

/** Sets up the race of a single duel, which goes blow by blow. The caller has checked the limits. */
export function startRace(
  duel: BySide<Duellist>,
  starter: Starter,
): { race: Race; onslaughts: BySide<Onslaught> } {
  const blows = blowsOf(duel);
  const onslaughts = both((side) => new Onslaught(blows[side], [duel[opponentOf(side)].hitPoints], 1));
  const { fighter1, fighter2 } = both((side) => ({ onslaught: onslaughts[side], target: 0 }));
  return { race: new Race(fighter1, fighter2, starter), onslaughts };
}
