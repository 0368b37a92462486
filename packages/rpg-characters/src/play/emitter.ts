import type { CharacterEvent, CharacterEventType, EventData } from "../events.js";
import { MAX_CHAINED_EVENTS } from "../limits.js";
import { requireAtMost } from "../require.js";

interface Subscription {
  /** `undefined` for every type. */
  readonly type: CharacterEventType | undefined;
  readonly listener: (event: CharacterEvent) => void;
  active: boolean;
}

/**
 * One character's listeners. A change queues its events, and delivers them once it is complete. What a listener
 * causes joins the same queue, so that every listener hears the same story in the same order.
 */
export class Emitter {
  readonly #owner: { readonly name: string };
  readonly #queue: CharacterEvent[] = [];
  /** Replaced, never changed, so that a delivery can go on through the old list. */
  #subscriptions: readonly Subscription[] = [];
  #delivering = false;

  constructor(owner: { readonly name: string }) {
    this.#owner = owner;
  }

  subscribe(type: Subscription["type"], listener: Subscription["listener"]): () => void {
    const subscription = { type, listener, active: true };
    // Listeners to every type go first: a log must have a blow before another character's answer to it.
    const rank = (entry: Subscription) => Number(entry.type !== undefined);
    this.#subscriptions = [...this.#subscriptions, subscription].sort((a, b) => rank(a) - rank(b));
    return () => {
      subscription.active = false;
      this.#subscriptions = this.#subscriptions.filter((entry) => entry.active);
    };
  }

  queue(data: EventData): void {
    if (this.#subscriptions.length === 0) return;
    this.#queue.push(Object.freeze(Object.assign({ type: data.type, character: this.#owner.name }, data)));
  }

  /** A listener that throws keeps no other from hearing: the first error is thrown at the end. */
  deliver(): void {
    if (this.#delivering || this.#queue.length === 0) return;
    const errors: unknown[] = [];
    this.#delivering = true;
    try {
      for (const event of this.#queue) {
        requireAtMost(this.#queue.length, MAX_CHAINED_EVENTS, "events from listeners that answer each other");
        this.#call(event, errors);
      }
    } finally {
      this.#queue.length = 0;
      this.#delivering = false;
    }
    if (errors.length > 0) throw errors[0];
  }

  emit(data: EventData): void {
    this.queue(data);
    this.deliver();
  }

  #call(event: CharacterEvent, errors: unknown[]): void {
    for (const { type, listener, active } of this.#subscriptions) {
      if (!active || (type !== undefined && type !== event.type)) continue;
      try {
        listener(event);
      } catch (error) {
        errors.push(error);
      }
    }
  }
}
