// Turns strikes into events, for a live fight and for a replay alike. Nothing here wounds a fighter.
import { forceOf, type Strike } from "./blow.js";
import { type BySide, type Duellist, opponentOf, type Side } from "./duel.js";
import type { FightEvent } from "./events.js";
import type { Weapon } from "./weapon.js";

/** The most rounds that `fight()` plays, and that a replay holds. */
export const MAX_ROUNDS = 1_000_000;

export function opening(duel: BySide<Duellist>, side: Side): FightEvent[] {
  return [
    Object.freeze({ type: "start", ...duel }),
    Object.freeze({ type: "initiative", side, attacker: duel[side].name }),
  ];
}

/** Plays up to `maxRounds` rounds. If one of them kills, the victory follows it and ends the list. */
export function playRounds(
  duel: BySide<Duellist>,
  first: Side,
  maxRounds: number,
  strikeOf: (weapon: Weapon, round: number) => Strike,
): FightEvent[] {
  const events: FightEvent[] = [];
  const add = (event: FightEvent) => events.push(Object.freeze(event));
  const left = { fighter1: duel.fighter1.hitPoints, fighter2: duel.fighter2.hitPoints };

  for (let round = 0, side = first; round < maxRounds; round++, side = opponentOf(side)) {
    const target = opponentOf(side);
    const { name: attacker, weapon } = duel[side];
    const { name: defender, armour, feminine } = duel[target];
    const attack = { side, attacker, defender, weapon: weapon.name };
    const strike = strikeOf(weapon, round);
    if (strike === "miss") {
      add({ type: "miss", ...attack });
      continue;
    }
    const force = forceOf(weapon, strike.roll, strike.critical);
    const absorbed = Math.min(force, armour);
    const damage = force - absorbed;
    left[target] = Math.max(0, left[target] - damage);
    add({ type: "hit", ...attack, ...strike, absorbed, damage, hitPointsLeft: left[target] });
    if (left[target] === 0) {
      const names = { winner: attacker, loser: defender };
      add({ type: "victory", side, ...names, hitPointsLeft: left[side], loserIsFeminine: feminine });
      break;
    }
  }
  return events;
}
