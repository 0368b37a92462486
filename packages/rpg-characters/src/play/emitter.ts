import type { CharacterEvent, CharacterEventData, CharacterEventType } from "../events.js";
import { MAX_CHAINED_EVENTS } from "../limits.js";
import { requireAtMost } from "../require.js";

type Listener = (event: CharacterEvent) => void;

/** Listeners, and the events that they have yet to hear. No listener is called from within another. */
class Channel {
  /** Replaced, never changed, so that a delivery can go on through the old list. */
  subscriptions: readonly { readonly listener: Listener; active: boolean }[] = [];
  readonly pending: CharacterEvent[] = [];
  isBusy = false;

  subscribe(listener: Listener): () => void {
    const subscription = { listener, active: true };
    this.subscriptions = [...this.subscriptions, subscription];
    return () => {
      subscription.active = false;
      this.subscriptions = this.subscriptions.filter(({ active }) => active);
    };
  }

  /** A listener that throws keeps no other from hearing: its error goes in `errors`. */
  drain(errors: unknown[]): void {
    if (this.isBusy) return;
    this.isBusy = true;
    try {
      for (const event of this.pending) {
        requireAtMost(
          this.pending.length,
          MAX_CHAINED_EVENTS,
          "events from listeners that answer each other",
        );
        for (const { listener, active } of this.subscriptions) {
          try {
            if (active) listener(event);
          } catch (error) {
            errors.push(error);
          }
        }
      }
    } finally {
      this.pending.length = 0;
      this.isBusy = false;
    }
  }
}

/**
 * One character's listeners. A change queues its events, and delivers them once it is complete.
 *
 * Those who listen to everything have a channel of their own, which goes first and does not wait for the other.
 * So a log of several characters has a blow, then the counterattack that a listener makes, then its damage.
 */
export class Emitter {
  readonly #owner: { readonly name: string };
  readonly #observers = new Channel();
  readonly #listeners = new Channel();

  constructor(owner: { readonly name: string }) {
    this.#owner = owner;
  }

  get isHeard(): boolean {
    return this.#observers.subscriptions.length + this.#listeners.subscriptions.length > 0;
  }

  on(type: CharacterEventType, listener: Listener): () => void {
    return this.#listeners.subscribe((event) => event.type === type && listener(event));
  }

  onAny(listener: Listener): () => void {
    return this.#observers.subscribe(listener);
  }

  queue(data: CharacterEventData): void {
    const event = Object.freeze(Object.assign({ type: data.type, character: this.#owner.name }, data));
    if (this.#observers.subscriptions.length > 0) this.#observers.pending.push(event);
    if (this.#listeners.subscriptions.length > 0) this.#listeners.pending.push(event);
  }

  /** Throws the first error of a listener, once all have been called. */
  deliver(): void {
    if (this.#observers.isBusy) return;
    const errors: unknown[] = [];
    this.#observers.drain(errors);
    this.#listeners.drain(errors);
    if (errors.length > 0) throw errors[0];
  }

  emit(data: CharacterEventData): void {
    this.queue(data);
    this.deliver();
  }
}
