import { presets, type Rules } from "@jungle/rules";
import {
  animalOf,
  moveCaptured,
  moveFrom,
  movePiece,
  moveTo,
  NO_PIECE,
  NO_SQUARE,
  PIECE_COUNT,
  type Position,
  pieceOf,
  sideOf,
  strengthOf,
} from "@jungle/rules/position";
import { fastestKernel } from "./kernel.js";
import { Network } from "./network.js";

let sharedNetwork: Network | undefined;

/** A thread's engines share one network, as a program can hold only so many WebAssembly memories. */
function loadNetwork(): Network {
  sharedNetwork ??= new Network(fastestKernel);
  return sharedNetwork;
}

/**
 * Judges the positions along a line. Each ply's sums differ from its parent's by two or three rows, and are
 * brought up to date only for the positions that need a judgement.
 */
export class Evaluator {
  readonly #network: Network;
  #rules: Rules = presets.standard;
  readonly #rootSquares = new Uint8Array(PIECE_COUNT);
  /** The network knows animals by their strength, which a house rule can reorder. */
  readonly #roles = new Uint8Array(PIECE_COUNT);
  /** The sums are right for every ply up to this one, unless another evaluator has used the network since. */
  #current = 0;

  constructor(network: Network = loadNetwork()) {
    this.#network = network;
  }

  start({ squares, rules }: Position): void {
    this.#rules = rules;
    this.#rootSquares.set(squares);
    for (let piece = 0; piece < PIECE_COUNT; piece++) {
      this.#roles[piece] = pieceOf(sideOf(piece), strengthOf(rules, animalOf(piece)));
    }
    this.#sumRoot();
  }

  /** To be called when the line changes after `ply`. */
  forgetAfter(ply: number): void {
    if (this.#current > ply) this.#current = ply;
  }

  /** The score for `side`, to move at `ply`. `line[p]` is the move that led to ply `p`. */
  judge(line: Int32Array, ply: number, side: number, pieceCount: number): number {
    const network = this.#network;
    if (network.user !== this) this.#sumRoot();
    while (this.#current < ply) {
      const next = ++this.#current;
      const move = line[next];
      network.move(next, this.#roles[movePiece(move)], moveFrom(move), moveTo(move));
      if (moveCaptured(move) !== NO_PIECE)
        network.remove(next, this.#roles[moveCaptured(move)], moveTo(move));
    }
    return network.judge(ply, side, pieceCount);
  }

  #sumRoot(): void {
    const network = this.#network;
    network.user = this;
    network.clear(this.#rules);
    this.#rootSquares.forEach((square, piece) => {
      if (square !== NO_SQUARE) network.place(0, this.#roles[piece], square);
    });
    this.#current = 0;
  }
}
