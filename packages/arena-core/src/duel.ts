// The two sides of a duel, and who may enter one.
import { ArenaError } from "./arena-error.js";
import { canHurt } from "./blow.js";
import { refuse, requireChoice, requireWhole } from "./checks.js";
import { requireD20Stats } from "./d20-stats.js";
import { type Fighter, type FighterState, stateOf } from "./fighter.js";
import { isOverridden } from "./subclassing.js";
import { damageFields, requireWeaponOptions } from "./weapon/fields.js";
import { damageOf } from "./weapon/rolls.js";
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

export type ArmedFighter = Fighter & { readonly weapon: Weapon };

/** The most rounds that `fight()` plays, that a replay holds, and that a duel may last on average. */
export const MAX_ROUNDS = 1_000_000;

export function opponentOf(side: Side): Side {
  return side === "fighter1" ? "fighter2" : "fighter1";
}

export function both<Value>(of: (side: Side) => Value): BySide<Value> {
  return Object.freeze({ fighter1: of("fighter1"), fighter2: of("fighter2") });
}

export function duellistOf(fighter: ArmedFighter): Duellist {
  return stateOf(fighter) as Duellist;
}

/** The blows that a fighter strikes in a turn. */
export function attacksOf({ d20Stats }: FighterState): number {
  return d20Stats?.attacks ?? 1;
}

/** Who strikes after `rounds` blows. The starter takes a whole turn, then the other does, and so on. */
export function strikerAfter(rounds: number, duel: BySide<FighterState>, starter: Side): Side {
  const cycle = attacksOf(duel.fighter1) + attacksOf(duel.fighter2);
  return rounds % cycle < attacksOf(duel[starter]) ? starter : opponentOf(starter);
}

/** Names a duel at the start of a message. */
export function titleOf({ fighter1, fighter2 }: BySide<FighterState>): string {
  return `The duel between ${fighter1.name} and ${fighter2.name}`;
}

export function requireStarter(starter: unknown = "coin"): Starter {
  return requireChoice(starter, "The starter", ["coin", "fighter1", "fighter2"]);
}

/** Requires two living, armed fighters whose duel can end. */
export function requireDuel(fighter1: Fighter, fighter2: Fighter): BySide<ArmedFighter> {
  return requireEnding({
    fighter1: requireArmed(fighter1, "Fighter 1"),
    fighter2: requireArmed(fighter2, "Fighter 2"),
  });
}

export function requireArmed(fighter: Fighter, what: string): ArmedFighter {
  if (typeof fighter?.wound !== "function") refuse(what, "a Fighter", fighter);
  if (!fighter.weapon) throw new ArenaError("unarmed-fighter", `${fighter.name} has no weapon.`);
  if (!fighter.isAlive()) throw new ArenaError("dead-fighter", `${fighter.name} has no hit points left.`);
  return requireSoundFields(fighter as ArmedFighter);
}

export function requireEnding<Duel extends BySide<Duellist>>(duel: Duel): Duel {
  const mayHurt = (attacker: Duellist, defender: Duellist) =>
    canHurt(attacker, defender) ||
    (attacker.weapon.missChance < 1 && isOverridden(attacker.weapon, "rollDamage"));
  if (mayHurt(duel.fighter1, duel.fighter2) || mayHurt(duel.fighter2, duel.fighter1)) return duel;
  throw new ArenaError("stalemate", `${titleOf(duel)} would last for ever: neither can hurt the other.`);
}

/** A subclass sets its fields after the constructor's checks, so they are checked here. */
function requireSoundFields(fighter: ArmedFighter): ArmedFighter {
  const { name, weapon, armour } = fighter;
  requireWhole(armour, `${name}'s armour`);
  requireWeaponOptions(weapon);
  const d20Stats = requireD20Stats(fighter.d20Stats, weapon);
  if (Object.hasOwn(fighter, "hitPoints") && !isOverridden(fighter, "wound")) {
    const message = `${name} has a hitPoints field, which wound() cannot change. Pass the hit points to super().`;
    throw new ArenaError("unsupported-override", message);
  }
  if (isOverridden(weapon, "rollDamage")) {
    if (d20Stats?.hit === undefined) return fighter;
    const message = `${name}'s weapon overrides rollDamage, so a 20 to hit cannot roll its dice twice.`;
    throw new ArenaError("unsupported-override", message);
  }
  for (const [field, value] of Object.entries(damageFields(damageOf(weapon)))) {
    if (Reflect.get(weapon, field) === value) continue;
    const message = `${name}'s weapon has a ${field} field that differs from what it rolls. Pass the damage to super().`;
    throw new ArenaError("unsupported-override", message);
  }
  return fighter;
}
