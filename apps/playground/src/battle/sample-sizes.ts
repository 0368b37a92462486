// How many battles each answer of the page comes from.

/** For each encounter and journey, in the end. */
export const ODDS_BATTLES = 2000;
/** Every encounter gets a rough figure, from each of these in turn, before any gets a better one. */
export const ROUGH_BATTLES = [50, 400];
/** For each level of each curve. */
export const LEVEL_BATTLES = 200;
/** The most for one value in balancing. */
export const BALANCE_BATTLES = 1000;
