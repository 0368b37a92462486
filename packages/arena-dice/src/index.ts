export type { Chance, Contest } from "./chances/statistics.js";
export {
  type Dice,
  dice,
  loadDice,
  type Outcome,
  type Pool,
  type Rollable,
  type SumOf,
  type TotalOf,
} from "./dice.js";
export { type DiceChances, diceChances } from "./dice-chances.js";
export { DiceError, type DiceErrorCode } from "./dice-error.js";
export { type HistogramBar, type HistogramOptions, histogram } from "./histogram.js";
export { byFace, die, draw, type FaceOf, pool } from "./pools.js";
export { type RandomSource, type RollOptions, seededRandom } from "./random.js";
export type { Face, Roll } from "./rolling/roll.js";
export { again } from "./rules/read-outcome.js";
export type { Value } from "./rules/values.js";
export { combine, procedure } from "./rules.js";
