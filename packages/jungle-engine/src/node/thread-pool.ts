import type { RunningSearch, Workers } from "../async/async-engine.js";
import type { ReportListener } from "../async/pending-orders.js";
import type { Settings, Task } from "../options.js";
import type { Report } from "../result.js";
import type { SearchOrder } from "./messages.js";
import { Thread } from "./thread.js";

/** Threads that search the same position, and share a table and a flag that stops them. */
export class ThreadPool implements Workers {
  readonly #threads: readonly Thread[];

  constructor(settings: Settings, length: number) {
    const memory = new SharedArrayBuffer(settings.hashBytes);
    this.#threads = Array.from({ length }, (_, thread) => new Thread({ settings, memory, thread }));
  }

  ready(): Promise<unknown> {
    return Promise.all(this.#threads.map((thread) => thread.ask({ kind: "ping" })));
  }

  /** Waits for the first thread only. The others stop when it does. */
  search(task: Task, onReport: ReportListener | undefined): RunningSearch {
    const [first, ...others] = this.#threads;
    const count = this.#threads.length;
    const order: SearchOrder = {
      kind: "search",
      task: { ...task, nodes: Math.ceil(task.nodes / count) },
      wantsProgress: false,
      stopFlag: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
      nodeCounts: new Float64Array(new SharedArrayBuffer(count * Float64Array.BYTES_PER_ELEMENT)),
    };
    const report = new Promise<Report>((resolve, reject) => {
      first
        .ask({ ...order, wantsProgress: onReport !== undefined }, onReport)
        .then((found) => resolve(found as Report), reject);
      for (const other of others) other.ask(order).catch(reject);
    });
    return { report, stop: () => Atomics.store(order.stopFlag, 0, 1) };
  }

  reset(): Promise<unknown> {
    return Promise.all(this.#threads.map((thread) => thread.ask({ kind: "reset" })));
  }

  close(): Promise<unknown> {
    return Promise.all(this.#threads.map((thread) => thread.end()));
  }
}
