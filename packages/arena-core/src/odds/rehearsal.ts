// The simulation's inner loop. It handles numbers and typed arrays only: code that is optimised for a kind of
// object is thrown away when the last such object is collected, which would happen between any two calls.
import type { Blow } from "../blow.js";
import { type Distribution, layOut, valueAt, valueThroughout } from "../damage/distribution.js";
import { type BySide, both, type Duellist, type Starter } from "../duel.js";
import type { RandomSource } from "../random.js";
import { refill, wordSource } from "./random-words.js";
import {
  BLOWS,
  CHOSEN,
  DUELS,
  HIT_POINTS_1,
  HIT_POINTS_2,
  LAST_WORD,
  MIXED,
  ROUNDS,
  SHIFT_1,
  SHIFT_2,
  SHIFT_COIN,
  SLOTS,
  STATE_SIZE,
  TAKEN_1,
  TAKEN_2,
  TOSSED,
  WINS,
  WORDS,
} from "./rehearsal-layout.js";

/** 2^-32: the share of a slot between two points that a word can pick. */
const POINT = 2.3283064365386963e-10;

/** The duels played so far, fighter 1's wins among them, and their rounds. */
export interface Tally {
  readonly duels: number;
  readonly wins: number;
  readonly rounds: number;
}

/** Gives a function that plays the duel again and again, until it has been played `goal` times in all. */
export function rehearse(
  duel: BySide<Duellist>,
  blows: BySide<Blow>,
  starter: Starter,
  random: RandomSource,
) {
  const { fighter1: blow1, fighter2: blow2 } = both((side) => layOut(blows[side].runs));
  const [slots1, slots2] = [slotsOf(blow1), slotsOf(blow2)];
  const source = wordSource(random);
  const words = new Int32Array(WORDS);
  const state = new Float64Array(STATE_SIZE);
  state[HIT_POINTS_1] = duel.fighter1.hitPoints;
  state[HIT_POINTS_2] = duel.fighter2.hitPoints;
  state[TOSSED] = Number(starter === "coin");
  state[CHOSEN] = Number(starter === "fighter1");
  let position = WORDS;

  return (goal: number): Tally => {
    while (state[DUELS] < goal) {
      if (position > LAST_WORD) {
        refill(words, source);
        position = 0;
      }
      position = play(state, goal, words, position, slots1, blow1, slots2, blow2);
    }
    return { duels: state[DUELS], wins: state[WINS], rounds: state[ROUNDS] };
  };
}

function slotsOf(blow: Distribution): Float64Array {
  const slots = new Float64Array(SLOTS);
  for (let slot = 0; slot < SLOTS; slot++) {
    slots[slot] = valueThroughout(blow, slot / SLOTS, (slot + 1 - POINT) / SLOTS) ?? MIXED;
  }
  return slots;
}

function damageWithin(blow: Distribution, slot: number, word: number): number {
  return valueAt(blow, (slot + (word >>> 0) * POINT) / SLOTS);
}

/** Plays until the goal is met or the words run out, and gives the position of the next word. */
function play(
  state: Float64Array,
  goal: number,
  words: Int32Array,
  from: number,
  slots1: Float64Array,
  blow1: Distribution,
  slots2: Float64Array,
  blow2: Distribution,
): number {
  const hitPoints1 = state[HIT_POINTS_1];
  const hitPoints2 = state[HIT_POINTS_2];
  let taken1 = state[TAKEN_1];
  let taken2 = state[TAKEN_2];
  let blows = state[BLOWS];
  let position = from;
  while (position <= LAST_WORD) {
    const word = words[position++];
    const slot1 = word >>> SHIFT_1;
    const slot2 = (word >>> SHIFT_2) & (SLOTS - 1);
    taken2 += slots1[slot1] === MIXED ? damageWithin(blow1, slot1, words[position++]) : slots1[slot1];
    taken1 += slots2[slot2] === MIXED ? damageWithin(blow2, slot2, words[position++]) : slots2[slot2];
    blows += 2;
    if (taken1 < hitPoints1 && taken2 < hitPoints2) continue;

    // Who started only matters now. These are 0 or 1, as no processor could predict a branch on them.
    const started1 = ((word >>> SHIFT_COIN) & state[TOSSED]) | state[CHOSEN];
    const won1 = +(taken2 >= hitPoints2) & (+(taken1 < hitPoints1) | started1);
    state[WINS] += won1;
    // When the starter wins, the other's last blow is never struck.
    state[ROUNDS] += blows - 1 + (won1 ^ started1);
    taken1 = taken2 = blows = 0;
    if (++state[DUELS] === goal) break;
  }
  state[TAKEN_1] = taken1;
  state[TAKEN_2] = taken2;
  state[BLOWS] = blows;
  return position;
}
