import { Dice } from "../dice.js";
import { Model } from "./model.js";
import { SAMPLE_SIZE } from "./samples.js";

const BATCH = 1024;
const PEAK_RATE = 0.008;
/** The share of the samples, whole games from the end, that is kept out of the fit to measure it. */
const HELD_OUT = 0.02;

export interface Fit {
  readonly model: Model;
  /** Mean squared errors, on samples that the fit saw and on those that it did not. */
  readonly seenError: number;
  readonly unseenError: number;
}

/** Fits a new network to the samples. */
export function fit(samples: Uint8Array, units: number, epochs: number): Fit {
  const dice = new Dice(1);
  const model = new Model(units, dice);
  const total = samples.length / SAMPLE_SIZE;
  const seen = Math.floor(total * (1 - HELD_OUT));
  const steps = Math.ceil((epochs * seen) / BATCH);
  const draw = () => Math.floor(dice.fraction() * seen);
  for (let step = 0; step < steps; step++) {
    for (let count = 0; count < BATCH; count++) model.study(samples, draw() * SAMPLE_SIZE, true);
    model.step(PEAK_RATE * Math.min((step + 1) / 50, 1 - step / steps));
  }

  const meanError = (sampleAt: (index: number) => number) => {
    let sum = 0;
    for (let index = seen; index < total; index++)
      sum += model.study(samples, sampleAt(index) * SAMPLE_SIZE, false);
    return sum / (total - seen);
  };
  return { model, seenError: meanError(draw), unseenError: meanError((index) => index) };
}
