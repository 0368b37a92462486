// What happens in a round, and the events that tell it, for a live fight and for a replay alike.
import { d20AttackOf } from "./attack-roll.js";
import { forceOf, hitOf, type Strike } from "./blow.js";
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
  const [attacker, defender] = [fighters[side], fighters[opponentOf(side)]];
  const { outcome, face, roll } = strike;
  const attack = d20AttackOf(attacker, defender);
  const blow = {
    side,
    attacker: attacker.name,
    defender: defender.name,
    weapon: attacker.weapon.name,
    ...(attack && face !== undefined && { attackRoll: Object.freeze({ face, ...attack }) }),
  };
  if (outcome === "miss") return Object.freeze({ type: "miss", ...blow });

  const force = forceOf(hitOf(attacker, outcome), roll);
  const absorbed = Math.min(force, defender.armour);
  const damage = force - absorbed;
  defender.wound(damage);
  const critical = outcome === "critical";
  return Object.freeze({
    type: "hit",
    ...blow,
    roll,
    critical,
    absorbed,
    damage,
    hitPointsLeft: defender.hitPoints,
  });
}

export function victoryOf(fighters: BySide<ArmedFighter>, side: Side): VictoryEvent {
  const { name: winner, hitPoints: hitPointsLeft } = fighters[side];
  const { name: loser, feminine: loserIsFeminine } = fighters[opponentOf(side)];
  return Object.freeze({ type: "victory", side, winner, loser, hitPointsLeft, loserIsFeminine });
}
