import compiled from "./kernel.json";

// Node and browsers both have these globals, but a library's build sees the types of neither.
declare const atob: (base64: string) => string;
declare const WebAssembly: {
  Memory: new (size: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (code: Int8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Omit<Kernel, "lanes"> };
};

const LANES_PER_PAGE = 32_768;
const MAX_LANE = 32_767;

/** The network's arithmetic, on runs of `lanes` that are named by where they start. */
export interface Kernel {
  readonly lanes: Int16Array;
  /** Sets the run at `target` to `source` − `removed` + `added`. */
  exchange(target: number, source: number, removed: number, added: number, length: number): void;
  /** The sum of weight × (unit² + twin²) / 32,768, where what is below 0 counts as 0. */
  weigh(units: number, twins: number, weights: number, length: number): number;
}

/** Vector instructions where WebAssembly has them and may run, and the same numbers from plain loops elsewhere. */
export function fastestKernel(laneCount: number): Kernel {
  try {
    return vectorKernel(laneCount);
  } catch {
    return plainKernel(laneCount);
  }
}

/** Its source is `assembly/kernel.ts`. */
export function vectorKernel(laneCount: number): Kernel {
  const module = new WebAssembly.Module(bytesOf(compiled.wasm));
  const memory = new WebAssembly.Memory({ initial: Math.ceil(laneCount / LANES_PER_PAGE) });
  const { exchange, weigh } = new WebAssembly.Instance(module, { env: { memory } }).exports;
  return { lanes: new Int16Array(memory.buffer), exchange, weigh };
}

export function plainKernel(laneCount: number): Kernel {
  const lanes = new Int16Array(laneCount);
  return {
    lanes,
    exchange(target, source, removed, added, length) {
      for (let at = 0; at < length; at++) {
        lanes[target + at] = lanes[source + at] - lanes[removed + at] + lanes[added + at];
      }
    },
    weigh(units, twins, weights, length) {
      let total = 0;
      for (let at = 0; at < length; at++) {
        const both = Math.min(activate(lanes[units + at]) + activate(lanes[twins + at]), MAX_LANE);
        total = (total + both * lanes[weights + at]) | 0;
      }
      return total;
    },
  };
}

function activate(sum: number): number {
  // Clears a negative sum without a branch, which would be mispredicted half the time.
  const positive = sum & ~(sum >> 31);
  return (positive * positive + (1 << 14)) >> 15;
}

export function bytesOf(base64: string): Int8Array {
  const text = atob(base64);
  const bytes = new Int8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
