// Bounds the work that a table will take, so that too much can be refused before any is done.
import { ArenaError } from "../arena-error.js";
import { rangeDamage } from "../damage/range.js";
import { runsWithin } from "../damage/rolls.js";
import { type Duellist, isStalemate } from "../duel.js";
import { EXACT, type Gauge, pacesOf, ROUGH } from "../gauge.js";
import { type Pace, paceOf } from "../pace.js";
import type { Camp } from "./camps.js";
import { requireComputable, requireFewHitPoints, workOf } from "./work.js";

/** Operations for a whole table: about a minute. */
const MAX_WORK = 1e11;
/** Totals followed at once, at 24 bytes each at most. */
const MAX_TOTALS = 2e7;
/** The operations that one step of a race is worth. */
const RACE_STEP = 20;
/** How many of the heaviest and of the slowest fighters are looked at before all the others. */
const SUSPECTS = 4;
/** The rough estimate looks at about this many pairs of a fighter and a camp. */
const SAMPLE = 4000;

/** A fighter against a camp. */
interface Effort {
  readonly fighter: Duellist;
  readonly pace: Pace;
  readonly ceiling: number;
  /** A bound on the blows of their longest race. */
  blows: number;
}

/** Refuses a table that takes too much memory or work, or holds a duel that does. */
export function requireComputableTable(fighters: readonly Duellist[], camps: readonly Camp[]): void {
  for (const fighter of fighters) requireFewHitPoints(fighter, ROUGH);
  // All the fighters share the budget of a duel's two.
  const rough = { ...ROUGH, budget: (2 * ROUGH.budget) / fighters.length };
  requireComputableSuspects(fighters, camps[camps.length - 1], rough);
  requireLittleWork(fighters, camps, rough, Math.ceil((fighters.length * camps.length) / SAMPLE));
  requireLittleWork(fighters, camps, EXACT, 1);
}

/** A duel that is too long is nearly always among the `heaviest`, and those who do the least to them. */
function requireComputableSuspects(fighters: readonly Duellist[], heaviest: Camp, gauge: Gauge): void {
  const slowest = fighters
    .map(({ weapon, hitPoints, armour }, index) => {
      // To put them in order, a range is near enough to any damage.
      const range = rangeDamage(weapon.minDamage, weapon.maxDamage).runs();
      const { mean } = paceOf(weapon, range, heaviest.armour, heaviest.ceiling);
      return { index, vigour: mean / (hitPoints + armour) };
    })
    .sort((one, other) => one.vigour - other.vigour)
    .map(({ index }) => index);
  const indexes = new Set([...heaviest.members.slice(0, SUSPECTS), ...slowest.slice(0, SUSPECTS)]);
  const suspects = Array.from(indexes, (index) => fighters[index]);
  suspects.forEach((fighter1, index) => {
    for (const fighter2 of suspects.slice(index + 1)) {
      const duel = { fighter1, fighter2 };
      if (!isStalemate(duel)) requireComputable(duel, pacesOf(duel, gauge), gauge);
    }
  });
}

/** Of the meetings between two camps of the usual size, one in `stride` stands for the rest. */
function requireLittleWork(
  fighters: readonly Duellist[],
  camps: readonly Camp[],
  gauge: Gauge,
  stride: number,
) {
  const effortsOf = ({ members }: Camp, foes: Camp) =>
    members.map((index) => effortOf(fighters[index], foes, gauge));
  const isUsual = ({ members }: Camp) => members.length <= (2 * fighters.length) / camps.length;
  let work = 0;
  camps.forEach((home, index) => {
    for (let place = index; place < camps.length; place++) {
      const away = camps[place];
      const guestTotals = home === away ? 0 : away.members.length * home.ceiling;
      if (home.members.length * away.ceiling + guestTotals > MAX_TOTALS) refuse();
      const weight = home !== away && isUsual(home) && isUsual(away) ? stride : 1;
      if ((index + place) % weight !== 0) continue;

      const hosts = effortsOf(home, away);
      const guests = home === away ? hosts : effortsOf(away, home);
      for (let host = 0; host < hosts.length; host++) {
        for (let guest = home === away ? host + 1 : 0; guest < guests.length; guest++) {
          work += weight * addedWork(hosts[host], guests[guest], gauge);
        }
        if (work > MAX_WORK * gauge.leeway) refuse();
      }
    }
  });
}

function effortOf(fighter: Duellist, { armour, ceiling }: Camp, { budget }: Gauge): Effort {
  const pace = paceOf(fighter.weapon, runsWithin(fighter.weapon, budget), armour, ceiling);
  return { fighter, pace, ceiling, blows: 0 };
}

/** The operations of one more race, and of following both onslaughts for as long as it needs. */
function addedWork(one: Effort, other: Effort, gauge: Gauge): number {
  if (one.pace.most === 0 && other.pace.most === 0) return 0;
  const duel = { fighter1: one.fighter, fighter2: other.fighter };
  const blows = requireComputable(duel, { fighter1: one.pace, fighter2: other.pace }, gauge);
  return blows * RACE_STEP + prolong(one, blows) + prolong(other, blows);
}

function prolong(effort: Effort, blows: number): number {
  const { pace, ceiling, blows: before } = effort;
  if (blows <= before) return 0;
  effort.blows = blows;
  return workOf(pace, ceiling, blows) - workOf(pace, ceiling, before);
}

function refuse(): never {
  const advice = "Take fewer fighters, or scale down the hit points and the damage";
  throw new ArenaError("limit-exceeded", `The table is too large for exact odds. ${advice}.`);
}
