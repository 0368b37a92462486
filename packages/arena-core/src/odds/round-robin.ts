import { ArenaError } from "../arena-error.js";
import type { Duellist } from "../duel.js";
import { refuseAtFirstLook } from "./first-look.js";
import { type Camp, Meeting } from "./meeting.js";
import { requireFewHitPoints } from "./work.js";

/** Operations for a whole table: about a minute. */
const MAX_WORK = 1e11;
/** Totals followed at once, at 24 bytes each at most. */
const MAX_TOTALS = 2e7;

/**
 * The odds of every pairing. A fighter's blows are followed once for each armour, not once for each opponent,
 * and two camps meet at a time, so that only their onslaughts are in memory.
 */
export function playRoundRobin(fighters: readonly Duellist[], onProgress: (share: number) => void) {
  requireComputableTable(fighters);

  const chances = fighters.map(() => new Float64Array(fighters.length));
  const expectedRounds = fighters.map(() => new Float64Array(fighters.length));
  const pairings = (fighters.length * (fighters.length - 1)) / 2;
  let done = 0;
  for (const meeting of meetingsOf(fighters)) {
    meeting.play((first, second, summary) => {
      chances[first][second] = summary.fighter1Wins;
      chances[second][first] = summary.fighter2Wins;
      expectedRounds[first][second] = summary.expectedRounds;
      expectedRounds[second][first] = summary.expectedRounds;
      onProgress(++done / pairings);
    });
  }
  return { chances, expectedRounds };
}

function requireComputableTable(fighters: readonly Duellist[]): void {
  const refuse = () => {
    const advice = "Take fewer fighters, or scale down the hit points and the damage";
    throw new ArenaError("limit-exceeded", `The table is too large for exact odds. ${advice}.`);
  };
  fighters.forEach(requireFewHitPoints);
  refuseAtFirstLook(fighters);
  let work = 0;
  for (const meeting of meetingsOf(fighters)) {
    if (meeting.totals() > MAX_TOTALS) refuse();
    meeting.estimate((more) => {
      work += more;
      if (work > MAX_WORK) refuse();
    });
  }
}

function* meetingsOf(fighters: readonly Duellist[]): Generator<Meeting> {
  const camps = distinct(fighters.map(({ armour }) => armour)).map((armour): Camp => {
    const members = [...fighters.keys()].filter((index) => fighters[index].armour === armour);
    return { armour, members, hitPoints: distinct(members.map((index) => fighters[index].hitPoints)) };
  });
  for (const [index, one] of camps.entries()) {
    for (const other of camps.slice(index)) yield new Meeting(fighters, one, other);
  }
}

function distinct(numbers: readonly number[]): number[] {
  return [...new Set(numbers)].sort((one, other) => one - other);
}
