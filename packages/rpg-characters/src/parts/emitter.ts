import type { Character } from "../character.js";
import { MAX_CHAINED_EVENTS, MAX_NESTED_DELIVERIES } from "../errors/limits.js";
import { RpgError } from "../errors/rpg-error.js";
import type { CharacterEvent, CharacterEventData, CharacterEventType } from "../values/events.js";
import type { CharacterState } from "./state.js";

type Listener = (event: CharacterEvent) => void;

/** Listeners, and the events that they have yet to hear. No listener is called from within another. */
class Channel {
  readonly subscriptions = new Set<{ readonly listener: Listener }>();
  pending: CharacterEvent[] = [];
  isBusy = false;

  subscribe(listener: Listener): () => void {
    const subscription = { listener };
    this.subscriptions.add(subscription);
    return () => {
      this.subscriptions.delete(subscription);
    };
  }

  /** A listener that throws keeps no other from hearing: its error goes in `errors`. */
  drain(errors: unknown[]): void {
    if (this.isBusy || this.pending.length === 0) return;
    this.isBusy = true;
    try {
      for (const event of this.pending) {
        if (this.pending.length > MAX_CHAINED_EVENTS) {
          errors.unshift(endlessChain());
          break;
        }
        // A copy, so that whoever subscribes during an event hears only the next.
        for (const subscription of [...this.subscriptions]) {
          const { listener } = subscription;
          try {
            if (this.subscriptions.has(subscription)) listener(event);
          } catch (error) {
            errors.push(error);
          }
        }
      }
    } finally {
      this.pending = [];
      this.isBusy = false;
    }
  }
}

/**
 * The deliveries under way, as one character's listener acts on the next. They nest only so deep, or a long chain
 * would overflow the stack: deeper ones wait until the deepest is done. Between two actions, this holds nothing.
 */
const chain = { depth: 0, waiting: [] as Emitter[], postponed: 0 };

function endlessChain(): RpgError {
  const cause = `Listeners caused more than ${MAX_CHAINED_EVENTS} events in answer to one action.`;
  return new RpgError("limit-exceeded", `${cause} Look for listeners that trigger each other without end.`);
}

/**
 * One character's listeners. A change queues its events, and delivers them once it is complete.
 *
 * Those who listen to everything have a channel of their own, which goes first and does not wait for the other.
 * So a log of several characters has a blow, then the counterattack that a listener makes, then its damage.
 */
export class Emitter {
  /** Made by the first listener: most characters of a simulation have none. */
  private channels: { readonly any: Channel; readonly typed: Channel } | undefined;
  private withheld: CharacterEventData[] | undefined;

  constructor(readonly owner: Pick<CharacterState, "name" | "character" | "referee">) {}

  on(type: CharacterEventType, listener: Listener): () => void {
    return this.subscribe("typed", (event) => event.type === type && listener(event));
  }

  onAny(listener: Listener): () => void {
    return this.subscribe("any", listener);
  }

  /** `source` is for a referee: events name characters, and names may be shared. */
  queue(data: CharacterEventData, source?: Character): void {
    if (this.withheld) {
      this.withheld.push(data);
      return;
    }
    this.owner.referee?.hear(this.owner.character, data, source);
    if (!this.channels) return;
    const event = Object.freeze(Object.assign({ type: data.type, character: this.owner.name }, data));
    const { any, typed } = this.channels;
    if (any.subscriptions.size > 0) any.pending.push(event);
    if (typed.subscriptions.size > 0) typed.pending.push(event);
  }

  /** Throws the first error of a listener, once all have been called. */
  deliver(): void {
    if (!this.channels || this.channels.any.isBusy) return;
    if (chain.depth === MAX_NESTED_DELIVERIES) {
      this.postpone();
      return;
    }
    const errors: unknown[] = [];
    chain.depth++;
    try {
      this.drain(errors);
      for (const emitter of chain.waiting) emitter.drain(errors);
    } finally {
      chain.waiting = [];
      if (--chain.depth === 0) chain.postponed = 0;
    }
    if (errors.length > 0) throw errors[0];
  }

  emit(data: CharacterEventData): void {
    this.queue(data);
    this.deliver();
  }

  /** Runs `change` with no listener hearing of it. Gives its result, and the events that it would have sent. */
  withhold<Result>(change: () => Result): { result: Result; events: CharacterEventData[] } {
    const outer = this.withheld;
    this.withheld = [];
    try {
      return { result: change(), events: this.withheld };
    } finally {
      this.withheld = outer;
    }
  }

  /** Listeners hear of `change` once it is over, and not at all if it throws. */
  deliverOnSuccess<Result>(change: () => Result): Result {
    const { result, events } = this.withhold(change);
    for (const event of events) this.queue(event);
    this.deliver();
    return result;
  }

  private subscribe(channel: "any" | "typed", listener: Listener): () => void {
    this.channels ??= { any: new Channel(), typed: new Channel() };
    return this.channels[channel].subscribe(listener);
  }

  private drain(errors: unknown[]): void {
    this.channels?.any.drain(errors);
    this.channels?.typed.drain(errors);
  }

  private postpone(): void {
    if (++chain.postponed > MAX_CHAINED_EVENTS) {
      for (const channel of Object.values(this.channels ?? {})) channel.pending.length = 0;
      throw endlessChain();
    }
    chain.waiting.push(this);
  }
}
