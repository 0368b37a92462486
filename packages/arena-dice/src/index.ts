export type { Chance, Contest } from "./chances/statistics.js";
export { combine, type Dice, dice, type Outcome } from "./dice.js";
export { DiceError, type DiceErrorCode } from "./dice-error.js";
export { type HistogramBar, type HistogramOptions, histogram } from "./histogram.js";
export { type RandomSource, type RollOptions, seededRandom } from "./random.js";
export type { Face, Roll } from "./rolling/roll.js";
