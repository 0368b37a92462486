// What happens in a round, and the events that tell it, for a live fight and for a replay alike.
import { forceOf, type Strike } from "./blow.js";
import { type ArmedFighter, type BySide, both, duellistOf, opponentOf, type Side } from "./duel.js";
import type { FightEvent, RoundEvent, VictoryEvent } from "./events.js";

/** The two events that come before the first round. */
export function openingOf(fighters: BySide<ArmedFighter>, side: Side): FightEvent[] {
  return [
    Object.freeze({ type: "start", ...both((each) => duellistOf(fighters[each])) }),
    Object.freeze({ type: "initiative", side, attacker: fighters[side].name }),
  ];
}

/** Wounds the opponent of `side` with a blow that is already rolled. */
export function applyStrike(fighters: BySide<ArmedFighter>, side: Side, strike: Strike): RoundEvent {
  const { name: attacker, weapon } = fighters[side];
  const target = fighters[opponentOf(side)];
  const defender = target.name;
  if (strike === "miss")
    return Object.freeze({ type: "miss", side, attacker, defender, weapon: weapon.name });

  const { roll, critical } = strike;
  const force = forceOf(weapon, roll, critical);
  const absorbed = Math.min(force, target.armour);
  const damage = force - absorbed;
  target.wound(damage);
  return Object.freeze({
    type: "hit",
    side,
    attacker,
    defender,
    weapon: weapon.name,
    roll,
    critical,
    absorbed,
    damage,
    hitPointsLeft: target.hitPoints,
  });
}

export function victoryOf(fighters: BySide<ArmedFighter>, side: Side): VictoryEvent {
  const { name: winner, hitPoints: hitPointsLeft } = fighters[side];
  const { name: loser, feminine: loserIsFeminine } = fighters[opponentOf(side)];
  return Object.freeze({ type: "victory", side, winner, loser, hitPointsLeft, loserIsFeminine });
}
