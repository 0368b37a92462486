import { ArenaError } from "./arena-error.js";
import { type Blow, blowOf, canHurt } from "./blow.js";
import { refuse, requireChoice } from "./checks.js";
import type { Fighter, FighterState } from "./fighter.js";
import type { Weapon } from "./weapon.js";

/** One of the two fighters of a duel, in the order that they were given. */
export type Side = "fighter1" | "fighter2";

/** Who strikes first: one of the fighters, or the winner of a coin toss. */
export type Starter = Side | "coin";

/** A living, armed fighter at one moment. */
export interface Duellist extends FighterState {
  readonly weapon: Weapon;
}

/** One value for each of the two fighters. */
export type BySide<Value> = Readonly<Record<Side, Value>>;

export function opponentOf(side: Side): Side {
  return side === "fighter1" ? "fighter2" : "fighter1";
}

export function both<Value>(of: (side: Side) => Value): BySide<Value> {
  return Object.freeze({ fighter1: of("fighter1"), fighter2: of("fighter2") });
}

export function requireStarter(starter: unknown = "coin"): Starter {
  return requireChoice(starter, "The starter", ["coin", "fighter1", "fighter2"]);
}

export function requireDuellist(fighter: Fighter, what: string): Duellist {
  if (typeof fighter?.wound !== "function") refuse(what, "a Fighter", fighter);
  const { name, hitPoints, weapon, armour, feminine } = fighter;
  if (!weapon) throw new ArenaError("unarmed-fighter", `${name} has no weapon.`);
  if (hitPoints === 0) throw new ArenaError("dead-fighter", `${name} has no hit points left.`);
  return Object.freeze({ name, hitPoints, weapon, armour, feminine });
}

export function requireDuellists(fighter1: Fighter, fighter2: Fighter): BySide<Duellist> {
  return {
    fighter1: requireDuellist(fighter1, "Fighter 1"),
    fighter2: requireDuellist(fighter2, "Fighter 2"),
  };
}

/** Requires two fighters whose duel can end, and gives them as they stand. */
export function requireDuel(fighter1: Fighter, fighter2: Fighter): BySide<Duellist> {
  return requireEnding(requireDuellists(fighter1, fighter2));
}

export function requireEnding(duel: BySide<Duellist>): BySide<Duellist> {
  if (!isStalemate(duel)) return duel;
  throw new ArenaError("stalemate", `${titleOf(duel)} would last for ever: neither can hurt the other.`);
}

export function isStalemate({ fighter1, fighter2 }: BySide<Duellist>): boolean {
  return !canHurt(fighter1.weapon, fighter2.armour) && !canHurt(fighter2.weapon, fighter1.armour);
}

/** The blow that each side strikes. */
export function blowsOf(duel: BySide<Duellist>): BySide<Blow> {
  return both((side) => {
    const { armour, hitPoints } = duel[opponentOf(side)];
    return blowOf(duel[side].weapon, armour, hitPoints);
  });
}

/** Names a duel at the start of a message. */
export function titleOf({ fighter1, fighter2 }: BySide<Duellist>): string {
  return `The duel between ${fighter1.name} and ${fighter2.name}`;
}
