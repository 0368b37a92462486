// Fighters as the odds see them: frozen figures, which must tell all that there is to know of their duel.
import { ArenaError } from "../arena-error.js";
import { type Blow, blowOf } from "../blow.js";
import { type BySide, both, type Duellist, duellistOf, opponentOf, requireArmed } from "../duel.js";
import type { Fighter } from "../fighter.js";
import { isOverridden } from "../subclassing.js";

/** Requires a living, armed fighter who keeps to the built-in rules. */
export function requireDuellist(fighter: Fighter, what: string): Duellist {
  const armed = requireArmed(fighter, what);
  for (const member of ["hitPoints", "isAlive", "wound"] as const) {
    if (isOverridden(armed, member)) refuseOverride(armed.name, member);
  }
  if (isOverridden(armed.weapon, "rollDamage")) refuseOverride(`${armed.name}'s weapon`, "rollDamage");
  return duellistOf(armed);
}

export function requireDuellists(fighter1: Fighter, fighter2: Fighter): BySide<Duellist> {
  return {
    fighter1: requireDuellist(fighter1, "Fighter 1"),
    fighter2: requireDuellist(fighter2, "Fighter 2"),
  };
}

/** The blow that each side strikes. */
export function blowsOf(duel: BySide<Duellist>): BySide<Blow> {
  return both((side) => {
    const defender = duel[opponentOf(side)];
    return blowOf(duel[side], defender, defender.hitPoints);
  });
}

function refuseOverride(owner: string, member: string): never {
  throw new ArenaError(
    "unsupported-override",
    `${owner} overrides ${member}, and odds follow the built-in rules only. ` +
      "To estimate the odds under your own rules, count the wins of many fights with a Referee.",
  );
}
