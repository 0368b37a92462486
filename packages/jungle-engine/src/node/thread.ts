import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { type Answer, PendingOrders, type ReportListener } from "../async/pending-orders.js";
import { EngineError } from "../engine-error.js";
import type { Report } from "../result.js";
import type { Briefing, Order } from "./messages.js";

/** A worker that takes orders in turn. It keeps the process alive only while it has some. */
export class Thread {
  readonly #worker: Worker;
  readonly #pending = new PendingOrders();

  constructor(briefing: Briefing) {
    // The package's `imports` find the file from ESM and CommonJS alike. The parent's flags (`--eval`, loaders)
    // are not meant for it.
    const file = createRequire(import.meta.url).resolve("#search-worker");
    this.#worker = new Worker(file, { workerData: briefing, execArgv: [] });
    this.#worker.on("message", (answer: Answer) => this.#receive(answer));
    this.#worker.on("error", (error) => this.#pending.fail(error));
    this.#worker.on("exit", () =>
      this.#pending.fail(new EngineError("closed", "The engine's thread has ended.")),
    );
  }

  ask(order: Order, onReport?: ReportListener): Promise<Report | undefined> {
    const send = () => {
      this.#worker.ref();
      this.#worker.postMessage(order);
    };
    return this.#pending.add(send, onReport);
  }

  async end(): Promise<void> {
    this.#pending.fail(new EngineError("closed", "The engine is closed."));
    this.#worker.ref();
    await this.#worker.terminate();
  }

  #receive(answer: Answer): void {
    this.#pending.receive(answer);
    if (this.#pending.isIdle) this.#worker.unref();
  }
}
