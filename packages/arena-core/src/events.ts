import type { AttackRoll } from "./attack-roll.js";
import type { Duellist, Side } from "./duel.js";

/** A fight begins. Holds both fighters as they were then. */
export interface StartEvent {
  readonly type: "start";
  readonly fighter1: Duellist;
  readonly fighter2: Duellist;
}

/** Who strikes first. */
export interface InitiativeEvent {
  readonly type: "initiative";
  readonly side: Side;
  readonly attacker: string;
}

/** A blow that missed. */
export interface MissEvent {
  readonly type: "miss";
  /** The attacker's side, which tells namesakes apart. */
  readonly side: Side;
  readonly attacker: string;
  readonly defender: string;
  readonly weapon: string;
  /** Only if a d20 was rolled. */
  readonly attackRoll?: AttackRoll;
}

/** A blow that landed, even if it did no damage. */
export interface HitEvent {
  readonly type: "hit";
  /** The attacker's side, which tells namesakes apart. */
  readonly side: Side;
  readonly attacker: string;
  readonly defender: string;
  readonly weapon: string;
  /** Only if a d20 was rolled. */
  readonly attackRoll?: AttackRoll;
  /** What the weapon rolled, before any multiplier or armour. After a 20 to hit, with its dice twice. */
  readonly roll: number;
  readonly critical: boolean;
  /** What the armour stopped. */
  readonly absorbed: number;
  /** What got through and was passed to `wound`, told in full even if the defender had fewer hit points. */
  readonly damage: number;
  /** The defender's. */
  readonly hitPointsLeft: number;
}

/** A fight is over. */
export interface VictoryEvent {
  readonly type: "victory";
  /** The winner's side. */
  readonly side: Side;
  readonly winner: string;
  readonly loser: string;
  /** The winner's. */
  readonly hitPointsLeft: number;
  readonly loserIsFeminine: boolean;
}

/** What one round gives. */
export type RoundEvent = HitEvent | MissEvent;

/** Frozen data, told apart by `type`. Fighters and weapons appear by name, except in the start. */
export type FightEvent = StartEvent | InitiativeEvent | RoundEvent | VictoryEvent;
