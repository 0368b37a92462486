import { readFileSync } from "node:fs";
import { compileString } from "assemblyscript/asc";

// Node has this global, but its types come only with the DOM's.
declare const WebAssembly: {
  instantiate(
    code: Uint8Array,
  ): Promise<{ instance: { exports: Arithmetic & { memory: { buffer: ArrayBuffer } } } }>;
};

/** Works on runs of floats that are named by where they start. Its source is `assembly/vectors.ts`. */
interface Arithmetic {
  /** Sets `target` to the sum of some of the `rows`: those whose numbers are the `count` integers from `list`. */
  gather(target: number, rows: number, list: number, count: number, length: number): void;
  /** Adds `source` to each of those rows. */
  scatter(source: number, rows: number, list: number, count: number, length: number): void;
  /** The sum of output × max(sum, 0)². */
  weigh(sums: number, outputs: number, length: number): number;
  /** Given the error's slope in what `weigh` gave, adds to the outputs' gradients and turns the sums into theirs. */
  blame(sums: number, outputs: number, gradients: number, slope: number, length: number): void;
  /**
   * One step of the Adam method. The values have three runs after them, `spacing` apart: their gradients, which
   * this clears, and the running means of those and of their squares. `decay` pulls the values towards 0.
   */
  descend(values: number, length: number, spacing: number, rate: number, decay: number): void;
}

export interface Vectors extends Arithmetic {
  readonly floats: Float32Array;
  /** The same memory. */
  readonly integers: Uint32Array;
  /** Sets a run of zeros aside, and gives its start. */
  reserve(length: number): number;
}

/** 64 MB, enough for a network of a thousand units. */
const PAGES = 1024;

export async function newVectors(): Promise<Vectors> {
  const source = readFileSync(new URL("../../assembly/vectors.ts", import.meta.url), "utf8");
  const options = { optimizeLevel: 3, runtime: "stub", enable: ["simd"], initialMemory: PAGES };
  const { binary, stderr } = await compileString(source, options);
  if (!binary) throw new Error(`assembly/vectors.ts does not compile.\n${stderr}`);
  const { memory, ...arithmetic } = (await WebAssembly.instantiate(binary)).instance.exports;
  let used = 0;
  const reserve = (length: number) => {
    used += length;
    return used - length;
  };
  return {
    ...arithmetic,
    floats: new Float32Array(memory.buffer),
    integers: new Uint32Array(memory.buffer),
    reserve,
  };
}
