import { type Both, blowsOf, both, type Duellist, opponentOf, type Starter } from "../duel.js";
import { refuseAtFirstLook } from "./first-look.js";
import { Onslaught } from "./onslaught.js";
import { Race } from "./race.js";
import { paceOf, requireComputable, requireFewHitPoints } from "./work.js";

/**
 * Sets up the race of a single duel, if it is within the limits. It goes blow by blow, `maxBlows` at most.
 */
export function startRace(
  duel: Both<Duellist>,
  starter: Starter,
): { race: Race; onslaughts: Both<Onslaught>; maxBlows: number } {
  requireFewHitPoints(duel.fighter1);
  requireFewHitPoints(duel.fighter2);
  refuseAtFirstLook([duel.fighter1, duel.fighter2]);
  const blows = blowsOf(duel);
  const maxBlows = requireComputable(
    duel,
    both((side) => paceOf(blows[side])),
  );
  const onslaughts = both((side) => new Onslaught(blows[side], [duel[opponentOf(side)].hitPoints], 1));
  const { fighter1, fighter2 } = both((side) => ({ onslaught: onslaughts[side], target: 0 }));
  return { race: new Race(fighter1, fighter2, starter), onslaughts, maxBlows };
}
