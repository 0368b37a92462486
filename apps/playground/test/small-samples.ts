// Stands in for src/battle/sample-sizes.ts. The browser tests run with the real sizes.
export const ODDS_BATTLES = 40;
export const ROUGH_BATTLES = [5, 10];
export const LEVEL_BATTLES = 10;
export const BALANCE_BATTLES = 50;
