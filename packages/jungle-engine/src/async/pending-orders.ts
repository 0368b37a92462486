import type { Report } from "../result.js";

/** A worker answers each order with one `done`, after any progress. */
export type Answer =
  | { readonly kind: "progress"; readonly report: Report }
  | { readonly kind: "done"; readonly report?: Report };

export type ReportListener = (report: Report) => void;

interface Pending {
  readonly resolve: (report: Report | undefined) => void;
  readonly reject: (error: unknown) => void;
  readonly onReport: ReportListener | undefined;
}

/** The orders that a worker has yet to answer, which it does in turn. */
export class PendingOrders {
  readonly #queue: Pending[] = [];
  #failure: unknown;

  /** Whether the worker is alive, with nothing to do. */
  get isIdle(): boolean {
    return !this.#failure && this.#queue.length === 0;
  }

  /** Calls `send`, unless the worker has failed, and waits for the answer. */
  add(send: () => void, onReport?: ReportListener): Promise<Report | undefined> {
    if (this.#failure) return Promise.reject(this.#failure);
    send();
    return new Promise((resolve, reject) => this.#queue.push({ resolve, reject, onReport }));
  }

  receive({ kind, report }: Answer): void {
    if (kind === "progress") this.#queue[0]?.onReport?.(report);
    else this.#queue.shift()?.resolve(report);
  }

  /** Rejects these orders and all later ones, with the first error. */
  fail(error: unknown): void {
    this.#failure ??= error;
    for (const { reject } of this.#queue.splice(0)) reject(this.#failure);
  }
}
