import { ArenaError } from "../arena-error.js";
import type { Duellist } from "../duel.js";
import { type Camp, Meeting } from "./meeting.js";
import { requireFewHitPoints } from "./work.js";

/** Operations for a whole table: about a minute. */
const MAX_WORK = 1e11;
/** Totals followed at once, at 24 bytes each at most. */
const MAX_TOTALS = 2e7;

type Matrix = (number | undefined)[][];

/**
 * The odds of every pairing. A fighter's blows are followed once for each armour, not once for each opponent,
 * and two camps meet at a time, so that only their onslaughts are in memory.
 */
export function playRoundRobin(fighters: readonly Duellist[], onProgress: (share: number) => void) {
  fighters.forEach(requireFewHitPoints);
  let work = 0;
  for (const meeting of meetingsOf(fighters)) {
    work += meeting.work();
    if (work > MAX_WORK || meeting.totals() > MAX_TOTALS) {
      const advice = "Take fewer fighters, or scale down the hit points and the damage";
      throw new ArenaError("limit-exceeded", `The table is too large for exact odds. ${advice}.`);
    }
  }

  const chances: Matrix = fighters.map(() => fighters.map(() => undefined));
  const expectedRounds: Matrix = fighters.map(() => fighters.map(() => undefined));
  const pairings = (fighters.length * (fighters.length - 1)) / 2;
  let done = 0;
  for (const meeting of meetingsOf(fighters)) {
    for (const results of meeting.play()) {
      for (const { first, second, summary } of results) {
        chances[first][second] = summary.fighter1Wins;
        chances[second][first] = summary.fighter2Wins;
        expectedRounds[first][second] = summary.expectedRounds;
        expectedRounds[second][first] = summary.expectedRounds;
      }
      done += results.length;
      onProgress(done / pairings);
    }
  }
  return { chances, expectedRounds };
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
