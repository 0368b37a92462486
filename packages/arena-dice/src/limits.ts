import { DiceError } from "./dice-error.js";

export const MAX_LENGTH = 500_000;
export const MAX_SEED_LENGTH = 1000;
/** Of brackets within brackets, and of an outcome's parts within parts. It bounds every recursion here. */
export const MAX_DEPTH = 100;
/** In one roll, explosions and rerolls included. */
export const MAX_FACES = 100_000;
/** In one roll, the throws that rules turn down with `again`. They do not count among the others. */
export const MAX_TURNED_DOWN = 1_000_000;
/** For the chances of one `Dice`. A step is one multiplication and addition, or about as long. */
const MAX_STEPS = 300_000_000;

/** `#` in the message stands for the limit. */
export function exceeded(limit: number, message: string): never {
  throw new DiceError("limit-exceeded", message.replace("#", limit.toLocaleString("en-US")), { limit });
}

export function requireLength(dice: string): void {
  if (dice.length > MAX_LENGTH) exceeded(MAX_LENGTH, "The dice are longer than # characters.");
}

/** Counts the steps of one computation as they are taken. */
export class WorkLimit {
  readonly #advice: string;
  #steps = 0;

  constructor(advice = "Use fewer or smaller dice.") {
    this.#advice = advice;
  }

  spend(steps: number): void {
    this.#steps += steps;
    if (this.#steps <= MAX_STEPS) return;
    exceeded(MAX_STEPS, `These chances take more than # steps to compute. ${this.#advice}`);
  }
}
