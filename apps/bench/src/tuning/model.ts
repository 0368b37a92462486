// The engine's network in floating point, with its gradients. See evaluation/network.ts in the engine.
import { NO_SQUARE, PIECE_COUNT, SQUARE_COUNT } from "@jungle/rules/position";
import type { Dice } from "../dice.js";
import { Parameters } from "./adam.js";
import { logistic, POINTS_PER_LOGIT, SIDE, targetAt } from "./samples.js";

const STAGE_BY_PIECE_COUNT = [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3];
const STAGES = 4;
const FEATURES = PIECE_COUNT * SQUARE_COUNT;
const VIEWS = 4;
const UNIT_SCALE = 128;

/** The square as each view sees it: the mover's seat, plain and mirrored, then the opponent's, for player 1. */
const SEEN = Uint8Array.from({ length: VIEWS * 64 }, (_, index) => {
  const [view, rank, file] = [index >> 6, Math.floor((index & 63) / 7), (index & 63) % 7];
  return (view & 2 ? 8 - rank : rank) * 7 + (view & 1 ? 6 - file : file);
});

export class Model {
  readonly #units: number;
  /** A feature's weights for each unit, then its plain worth. */
  readonly #width: number;
  // A feature's weights are the sum of its own, its piece's and its square's. What is learnt of one animal on
  // a square thus carries over to the others, and far fewer games are needed.
  readonly #own: Parameters;
  readonly #byPiece: Parameters;
  readonly #bySquare: Parameters;
  readonly #inputs: Float32Array;
  readonly #biases: Parameters;
  readonly #outputs: Parameters;
  readonly #sums: Float32Array;
  readonly #rows = new Int32Array(VIEWS * PIECE_COUNT);

  constructor(units: number, dice: Dice) {
    const around = (mean: number, spread: number) => () => mean + spread * (2 * dice.fraction() - 1);
    this.#units = units;
    this.#width = units + 1;
    this.#own = new Parameters(FEATURES * this.#width, around(0, 0.02), 0.3);
    this.#byPiece = new Parameters(PIECE_COUNT * this.#width, around(0, 0.05));
    this.#bySquare = new Parameters(2 * SQUARE_COUNT * this.#width, around(0, 0.05), 0.01);
    this.#inputs = new Float32Array(FEATURES * this.#width);
    this.#biases = new Parameters(this.#width, around(0.2, 0.05));
    this.#outputs = new Parameters(STAGES * (2 * units + 1), around(0, 0.15), 0.02);
    this.#sums = new Float32Array(VIEWS * this.#width);
    this.#combine();
  }

  /** The squared error on the sample at `at`. With `learns`, also adds to the gradients. */
  study(samples: Uint8Array, at: number, learns: boolean): number {
    const count = this.#sum(samples, at);
    const [units, width, sums, outputs] = [this.#units, this.#width, this.#sums, this.#outputs.values];
    const stage = STAGE_BY_PIECE_COUNT[count] * (2 * units + 1);
    let logit = outputs[stage + 2 * units];
    for (let view = 0; view < VIEWS; view++) {
      const weights = stage + (view >> 1) * units;
      for (let unit = 0; unit < units; unit++) {
        const sum = sums[view * width + unit];
        const active = (sum + Math.abs(sum)) / 2;
        sums[view * width + unit] = active;
        logit += outputs[weights + unit] * active * active;
      }
      logit += (view < 2 ? 1 : -1) * sums[view * width + units];
    }
    const expected = logistic(logit);
    const error = expected - targetAt(samples, at);
    // Between the slopes of squared error and cross-entropy: lopsided positions count, but count less.
    if (learns) this.#blame(error * (0.25 + 3 * expected * (1 - expected)), stage, count);
    return error * error;
  }

  step(rate: number): void {
    const width = this.#width;
    for (let feature = 0; feature < FEATURES; feature++) {
      const [piece, square] = sharedRowsOf(feature);
      for (let unit = 0; unit < width; unit++) {
        const gradient = this.#own.gradients[feature * width + unit];
        this.#byPiece.gradients[piece * width + unit] += gradient;
        this.#bySquare.gradients[square * width + unit] += gradient;
      }
    }
    for (const part of [this.#own, this.#byPiece, this.#bySquare, this.#biases, this.#outputs])
      part.step(rate);
    this.#combine();
  }

  /** The weights as whole numbers, in the form of the engine's weights.json. */
  toJSON() {
    const units = this.#units;
    const rowsOf = (values: Float32Array, width: number, scale: (column: number) => number) =>
      Array.from({ length: values.length / width }, (_, row) =>
        Array.from({ length: width }, (_, column) =>
          Math.round(values[row * width + column] * scale(column)),
        ),
      );
    return {
      stageByPieceCount: STAGE_BY_PIECE_COUNT,
      biases: rowsOf(this.#biases.values.subarray(0, units), units, () => UNIT_SCALE)[0],
      outputs: rowsOf(this.#outputs.values, 2 * units + 1, () => POINTS_PER_LOGIT),
      inputs: rowsOf(this.#inputs, this.#width, (column) => (column < units ? UNIT_SCALE : POINTS_PER_LOGIT)),
    };
  }

  /** Fills each view's sums and notes the rows that went into them. Returns the number of pieces. */
  #sum(samples: Uint8Array, at: number): number {
    const [width, sums, rows, inputs] = [this.#width, this.#sums, this.#rows, this.#inputs];
    let count = 0;
    for (let view = 0; view < VIEWS; view++) {
      const seen = view ^ (samples[at + SIDE] << 1);
      const start = view * width;
      sums.set(this.#biases.values, start);
      count = 0;
      for (let piece = 0; piece < PIECE_COUNT; piece++) {
        const square = samples[at + piece];
        if (square === NO_SQUARE) continue;
        const row = ((piece ^ ((seen & 2) << 2)) * SQUARE_COUNT + SEEN[(seen << 6) | square]) * width;
        rows[view * PIECE_COUNT + count++] = row;
        for (let unit = 0; unit < width; unit++) sums[(start + unit) | 0] += inputs[(row + unit) | 0];
      }
    }
    return count;
  }

  /** Turns each view's sums into their gradients, and hands those to the rows. */
  #blame(slope: number, stage: number, count: number): void {
    const [units, width, sums, outputs] = [this.#units, this.#width, this.#sums, this.#outputs];
    const { gradients } = this.#own;
    outputs.gradients[stage + 2 * units] += slope;
    for (let view = 0; view < VIEWS; view++) {
      const [start, weights] = [view * width, stage + (view >> 1) * units];
      for (let unit = 0; unit < units; unit++) {
        const active = sums[start + unit];
        outputs.gradients[weights + unit] += slope * active * active;
        sums[start + unit] = 2 * slope * active * outputs.values[weights + unit];
        this.#biases.gradients[unit] += sums[start + unit];
      }
      sums[start + units] = view < 2 ? slope : -slope;
      for (let piece = 0; piece < count; piece++) {
        const row = this.#rows[view * PIECE_COUNT + piece];
        for (let unit = 0; unit < width; unit++) gradients[(row + unit) | 0] += sums[(start + unit) | 0];
      }
    }
  }

  #combine(): void {
    const width = this.#width;
    for (let feature = 0; feature < FEATURES; feature++) {
      const [piece, square] = sharedRowsOf(feature);
      for (let unit = 0; unit < width; unit++) {
        const shared =
          this.#byPiece.values[piece * width + unit] + this.#bySquare.values[square * width + unit];
        this.#inputs[feature * width + unit] = this.#own.values[feature * width + unit] + shared;
      }
    }
  }
}

/** A feature's row among the pieces, and among the squares of one's own side and then the enemy's. */
function sharedRowsOf(feature: number): [piece: number, square: number] {
  const piece = Math.floor(feature / SQUARE_COUNT);
  return [piece, (piece >> 3) * SQUARE_COUNT + (feature % SQUARE_COUNT)];
}
