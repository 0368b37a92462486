// The numbers of the simulation's loop. In a file without imports, the build writes them into the loop
// itself.

// One random word plays a blow of each fighter. Its top ten bits pick one of 1,024 equal slots of fighter 1's
// distribution, the next ten one of fighter 2's, and the next bit is the coin, if the duel ends there.
export const SLOTS = 1024;
export const SHIFT_1 = 22;
export const SHIFT_2 = 12;
export const SHIFT_COIN = 11;
/** In a slot that holds several damages. Another word then picks a point within it. */
export const MIXED = -1;

/** Random words are drawn this many at a time. */
export const WORDS = 2048;
/** The last position from which the three words that a pair of blows may need are left. */
export const LAST_WORD = 2045;

// The places in the state: the setting, the tally, then the duel in progress.
export const HIT_POINTS_1 = 0;
export const HIT_POINTS_2 = 1;
/** The starter is `(coin & TOSSED) | CHOSEN`, where 1 is fighter 1. */
export const TOSSED = 2;
export const CHOSEN = 3;
export const DUELS = 4;
export const WINS = 5;
export const ROUNDS = 6;
export const TAKEN_1 = 7;
export const TAKEN_2 = 8;
export const BLOWS = 9;
export const STATE_SIZE = 10;
