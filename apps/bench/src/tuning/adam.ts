const MOMENTUM = 0.9;
const SMOOTHING = 0.999;

/** Weights with their gradients, and the Adam method of following them. */
export class Parameters {
  readonly values: Float32Array;
  readonly gradients: Float32Array;
  readonly #means: Float32Array;
  readonly #squares: Float32Array;
  readonly #decay: number;
  #steps = 0;

  /** `decay` pulls the weights towards 0, which keeps those that few samples speak for small. */
  constructor(size: number, initial: () => number, decay = 0) {
    this.values = Float32Array.from({ length: size }, initial);
    this.gradients = new Float32Array(size);
    this.#means = new Float32Array(size);
    this.#squares = new Float32Array(size);
    this.#decay = decay;
  }

  /** Takes one step down the gradients, and clears them. */
  step(rate: number): void {
    const { values, gradients } = this;
    const [means, squares] = [this.#means, this.#squares];
    this.#steps++;
    const stride = (rate * Math.sqrt(1 - SMOOTHING ** this.#steps)) / (1 - MOMENTUM ** this.#steps);
    const kept = 1 - rate * this.#decay;
    for (let at = 0; at < values.length; at++) {
      means[at] = MOMENTUM * means[at] + (1 - MOMENTUM) * gradients[at];
      squares[at] = SMOOTHING * squares[at] + (1 - SMOOTHING) * gradients[at] * gradients[at];
      values[at] = values[at] * kept - (stride * means[at]) / (Math.sqrt(squares[at]) + 1e-3);
    }
    gradients.fill(0);
  }
}
