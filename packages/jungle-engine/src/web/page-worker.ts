import type { RunningSearch, Workers } from "../async/async-engine.js";
import { type Answer, PendingOrders, type ReportListener } from "../async/pending-orders.js";
import { show } from "../checks.js";
import { EngineError } from "../engine-error.js";
import type { Settings, Task } from "../options.js";
import type { Report } from "../result.js";
import type { Failure, Order, Stop } from "./messages.js";

/** The part of a browser's `Worker` that the engine uses. */
export interface EngineWorker {
  postMessage(message: unknown): void;
  addEventListener(type: "message" | "error", listener: (event: object) => void): void;
  terminate(): void;
}

/** The browser gives no reason when it cannot fetch a worker's file. */
const NOT_LOADED =
  "its file, @jungle/engine/worker-program.js, could not be loaded. Check that the page may start workers and that your bundler emits this one, or pass createWorker";

/** A Web Worker that runs `worker-program.ts`, as the page sees it. */
export class PageWorker implements Workers {
  readonly #worker: EngineWorker;
  readonly #pending = new PendingOrders();
  #searches = 0;

  constructor(worker: EngineWorker) {
    if (typeof worker?.addEventListener !== "function") {
      throw new EngineError(
        "invalid-argument",
        `createWorker must return a Web Worker, not ${show(worker)}.`,
      );
    }
    this.#worker = worker;
    worker.addEventListener("message", (event) => {
      const { data } = event as { data: Answer | Failure };
      if (data.kind === "failure") this.#end(workerFailed(data.reason));
      else this.#pending.receive(data);
    });
    worker.addEventListener("error", ({ message }: { message?: string }) => {
      this.#end(workerFailed(message || NOT_LOADED));
    });
  }

  start(settings: Settings): Promise<unknown> {
    return this.#ask({ kind: "start", settings });
  }

  search(task: Task, onReport: ReportListener | undefined): RunningSearch {
    const number = ++this.#searches;
    const report = this.#ask(
      { kind: "search", number, task, wantsProgress: onReport !== undefined },
      onReport,
    );
    const stop: Stop = { kind: "stop", number };
    return { report: report as Promise<Report>, stop: () => this.#worker.postMessage(stop) };
  }

  reset(): Promise<unknown> {
    return this.#ask({ kind: "reset" });
  }

  async close(): Promise<void> {
    this.#end(new EngineError("closed", "The engine is closed."));
  }

  #ask(order: Order, onReport?: ReportListener): Promise<Report | undefined> {
    return this.#pending.add(() => this.#worker.postMessage(order), onReport);
  }

  #end(error: EngineError): void {
    this.#pending.fail(error);
    this.#worker.terminate();
  }
}

export function workerFailed(reason: string): EngineError {
  return new EngineError("worker-failed", `The engine's worker failed: ${reason.replace(/\.$/, "")}.`);
}
