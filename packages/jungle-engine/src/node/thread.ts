import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { EngineError } from "../engine-error.js";
import type { Report } from "../result.js";
import type { Answer, Briefing, Order } from "./messages.js";

interface Pending {
  readonly resolve: (report: Report | undefined) => void;
  readonly reject: (error: unknown) => void;
  readonly onProgress: ((report: Report) => void) | undefined;
}

/** A worker that takes orders in turn. It keeps the process alive only while it has some. */
export class Thread {
  readonly #worker: Worker;
  readonly #pending: Pending[] = [];
  #failure: unknown;

  constructor(briefing: Briefing) {
    // The package's `imports` find the file from ESM and CommonJS alike. The parent's flags (`--eval`, loaders)
    // are not meant for it.
    const file = createRequire(import.meta.url).resolve("#search-worker");
    this.#worker = new Worker(file, { workerData: briefing, execArgv: [] });
    this.#worker.on("message", (answer: Answer) => this.#receive(answer));
    this.#worker.on("error", (error) => this.#fail(error));
    this.#worker.on("exit", () => this.#fail(new EngineError("closed", "The engine's thread has ended.")));
  }

  ask(order: Order, onProgress?: (report: Report) => void): Promise<Report | undefined> {
    if (this.#failure) return Promise.reject(this.#failure);
    this.#worker.ref();
    this.#worker.postMessage(order);
    return new Promise((resolve, reject) => this.#pending.push({ resolve, reject, onProgress }));
  }

  async end(): Promise<void> {
    this.#fail(new EngineError("closed", "The engine is closed."));
    this.#worker.ref();
    await this.#worker.terminate();
  }

  #receive({ kind, report }: Answer): void {
    if (this.#failure) return;
    if (kind === "progress") this.#pending[0].onProgress?.(report);
    else this.#pending.shift()?.resolve(report);
    if (this.#pending.length === 0) this.#worker.unref();
  }

  #fail(error: unknown): void {
    this.#failure ??= error;
    for (const { reject } of this.#pending.splice(0)) reject(this.#failure);
  }
}
