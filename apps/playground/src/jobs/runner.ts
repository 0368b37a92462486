import type { Attempt } from "../attempt.js";

/** Starting a worker costs more than most jobs, so an unwanted job gets this long to end by itself. */
const GRACE_MS = 150;

interface Job<Request, Answer> {
  readonly request: Request;
  readonly onReply: (reply: Attempt<Answer>) => void;
}

/** Runs jobs on a worker that calls `serve`. Only the latest job is ever answered. */
export class Runner<Request, Answer> {
  readonly #spawn: () => Worker;
  #worker: Worker | undefined;
  #running: Job<Request, Answer> | undefined;
  #wanted: Job<Request, Answer> | undefined;
  #grace: ReturnType<typeof setTimeout> | undefined;

  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
  }

  /** Replaces any earlier job. A worker that fails gives a problem, and the next job gets a new one. */
  run(request: Request, onReply: (reply: Attempt<Answer>) => void): void {
    this.cancel();
    this.#wanted = { request, onReply };
    if (!this.#running) this.#start();
  }

  /** Drops the job's answer, and stops its work soon. */
  cancel(): void {
    this.#wanted = undefined;
    if (!this.#running) return;
    this.#grace ??= setTimeout(() => {
      this.#discardWorker();
      this.#start();
    }, GRACE_MS);
  }

  /** Drops the job, and ends the worker at once. */
  close(): void {
    this.#wanted = undefined;
    this.#discardWorker();
  }

  #start(): void {
    clearTimeout(this.#grace);
    this.#grace = undefined;
    this.#running = this.#wanted;
    if (!this.#running) return;
    try {
      this.#worker ??= this.#newWorker();
      this.#worker.postMessage(this.#running.request);
    } catch {
      this.#fail();
    }
  }

  #newWorker(): Worker {
    const worker = this.#spawn();
    worker.onmessage = ({ data }: MessageEvent<Attempt<Answer>>) =>
      worker === this.#worker && this.#finish(data);
    worker.onerror = () => worker === this.#worker && this.#fail();
    return worker;
  }

  #fail(): void {
    this.#discardWorker();
    this.#finish({ problem: "The background worker could not be loaded, or has crashed." });
  }

  #finish(reply: Attempt<Answer>): void {
    const answered = this.#running === this.#wanted ? this.#wanted : undefined;
    if (answered) this.#wanted = undefined;
    this.#start();
    answered?.onReply(reply);
  }

  #discardWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
