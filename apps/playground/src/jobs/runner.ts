import type { Attempt } from "../attempt.js";

/** Starting a worker costs more than most jobs, so an unwanted job gets this long to end by itself. */
const GRACE_MS = 150;

/** The reply when the worker is at fault, and not the request. */
export const WORKER_FAILURE: Attempt<never> = {
  problem: "The background worker could not be loaded, or has crashed.",
};

/** What a worker sends: any number of reports on a job, then its reply. */
type Message<Answer, Progress> = Attempt<Answer> | { readonly progress: Progress };

interface Job<Request, Answer, Progress> {
  readonly request: Request;
  readonly onReply: (reply: Attempt<Answer>) => void;
  readonly onProgress: ((progress: Progress) => void) | undefined;
}

/** Runs jobs on a worker that calls `serve`. Only the latest job is ever heard from. */
export class Runner<Request, Answer, Progress = never> {
  readonly #spawn: () => Worker;
  #worker: Worker | undefined;
  #running: Job<Request, Answer, Progress> | undefined;
  #wanted: Job<Request, Answer, Progress> | undefined;
  #grace: ReturnType<typeof setTimeout> | undefined;

  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
  }

  /** Replaces any earlier job. A worker that fails gives {@link WORKER_FAILURE}, and the next job gets a new one. */
  run(
    request: Request,
    onReply: (reply: Attempt<Answer>) => void,
    onProgress?: (progress: Progress) => void,
  ): void {
    this.cancel();
    this.#wanted = { request, onReply, onProgress };
    if (!this.#running) this.#start();
  }

  /** Drops the job's answer, and stops its work soon. */
  cancel(): void {
    this.#wanted = undefined;
    if (this.#running) this.#grace ??= setTimeout(() => this.#restart(), GRACE_MS);
  }

  /** Drops the job, and ends the worker at once. */
  close(): void {
    this.#wanted = undefined;
    this.#restart();
  }

  #restart(): void {
    this.#discardWorker();
    this.#start();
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
    worker.onmessage = ({ data }) => worker === this.#worker && this.#hear(data);
    worker.onerror = () => worker === this.#worker && this.#fail();
    return worker;
  }

  #hear(message: Message<Answer, Progress>): void {
    if (!("progress" in message)) this.#finish(message);
    else if (this.#running === this.#wanted) this.#wanted?.onProgress?.(message.progress);
  }

  #fail(): void {
    this.#discardWorker();
    this.#finish(WORKER_FAILURE);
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
