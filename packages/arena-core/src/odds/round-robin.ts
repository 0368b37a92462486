import type { Duellist } from "../duel.js";
import { type Camp, campsOf } from "./camps.js";
import { Meeting } from "./meeting.js";
import { requireComputableTable } from "./table-work.js";

/**
 * The odds of every pairing. A fighter's blows are followed once for each armour, not once for each opponent,
 * and two camps meet at a time, so that only their onslaughts are in memory.
 */
export function playRoundRobin(fighters: readonly Duellist[], onProgress: (share: number) => void) {
  const camps = campsOf(fighters);
  requireComputableTable(fighters, camps);

  const chances = fighters.map(() => new Float64Array(fighters.length));
  const expectedRounds = fighters.map(() => new Float64Array(fighters.length));
  const pairings = (fighters.length * (fighters.length - 1)) / 2;
  let done = 0;
  for (const meeting of meetingsOf(fighters, camps)) {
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

function* meetingsOf(fighters: readonly Duellist[], camps: readonly Camp[]): Generator<Meeting> {
  for (const [index, one] of camps.entries()) {
    for (const other of camps.slice(index)) yield new Meeting(fighters, one, other);
  }
}
