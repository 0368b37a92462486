import { MAX_CHAINED_EVENTS, MAX_NESTED_DELIVERIES } from "../errors/limits.js";
import { requireBoolean, requireOptions } from "../errors/require.js";
import { RpgError } from "../errors/rpg-error.js";
import type { Cause } from "../resolver/context.js";
import type { Exchange } from "../resolver/exchange.js";
import type {
  CharacterEvent,
  CharacterEventData,
  CharacterEventType,
  ListenerOptions,
} from "../values/events.js";
import type { CharacterState } from "./state.js";

type Listener = (event: CharacterEvent) => void;

interface Subscription {
  readonly listener: Listener;
  /** Counts from 0 those of a character's listeners that may act. One that only watches has none. */
  readonly serial: number | undefined;
}

/** Listeners, and the events that they have yet to hear. No listener is called from within another. */
class Channel {
  readonly subscriptions = new Set<Subscription>();
  pending: CharacterEvent[] = [];
  isBusy = false;

  subscribe(subscription: Subscription): () => void {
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

type Channels = Readonly<Record<"any" | "typed", Channel>>;

/**
 * The deliveries under way, as one character's listener acts on the next. They nest only so deep, or a long chain
 * would overflow the stack: deeper ones wait until the deepest is done. Between two actions, this holds nothing.
 */
const chain = { depth: 0, waiting: [] as Emitter[], postponed: 0 };

function endlessChain(): RpgError {
  const cause = `Listeners caused more than ${MAX_CHAINED_EVENTS} events in answer to one action.`;
  return new RpgError("limit-exceeded", `${cause} Look for listeners that trigger each other without end.`, {
    limit: MAX_CHAINED_EVENTS,
  });
}

/**
 * One character's listeners. A change queues its events, and delivers them once it is complete.
 *
 * Those who listen to everything have a channel of their own, which goes first and does not wait for the other.
 * So a log of several characters has a blow, then the counterattack that a listener makes, then its damage.
 */
export class Emitter {
  /** Made by the first listener: most characters of a simulation have none. */
  private channels: Channels | undefined;
  private withheld: CharacterEventData[] | undefined;
  private serials = 0;

  constructor(readonly owner: CharacterState) {}

  on(type: CharacterEventType, listener: Listener, options?: ListenerOptions): () => void {
    return this.subscribe("typed", (event) => event.type === type && listener(event), options);
  }

  onAny(listener: Listener, options?: ListenerOptions): () => void {
    return this.subscribe("any", listener, options);
  }

  /** Which listeners may act. Two characters of a class have the same only if both have just their constructor's. */
  get actingListeners(): number[] {
    return Object.values(this.channels ?? {}).flatMap(({ subscriptions }) =>
      [...subscriptions].flatMap(({ serial }) => serial ?? []),
    );
  }

  /** `cause` and `blow` are for the scene, which otherwise takes the cause that is current. */
  queue(data: CharacterEventData, cause?: Cause, blow?: Exchange): void {
    if (this.withheld) {
      this.withheld.push(data);
      return;
    }
    this.owner.scene?.tell(this.owner, data, cause, blow);
    if (this.channels) this.post(data, this.channels);
  }

  private post(data: CharacterEventData, { any, typed }: Channels): void {
    if (this.owner.scene?.isRehearsal) return;
    const event = Object.freeze(Object.assign({ type: data.type, character: this.owner.name }, data));
    if (any.subscriptions.size > 0) any.pending.push(event);
    if (typed.subscriptions.size > 0) typed.pending.push(event);
  }

  /** Throws the first error of a listener once all have been called, unless a battle keeps it for the end of the turn. */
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
    if (errors.length === 0) return;
    const kept = this.owner.scene?.listenerErrors;
    if (kept) kept.push(errors[0]);
    else throw errors[0];
  }

  /** For an event that is no change, and so concerns listeners alone. */
  emit(data: CharacterEventData): void {
    if (!this.channels) return;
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

  private subscribe(channel: "any" | "typed", listener: Listener, options: ListenerOptions = {}): () => void {
    const { watchOnly = false } = requireOptions(options, "A listener's options", ["watchOnly"]);
    const serial = requireBoolean(watchOnly, "watchOnly") ? undefined : this.serials++;
    this.channels ??= { any: new Channel(), typed: new Channel() };
    return this.channels[channel].subscribe({ listener, serial });
  }

  /** What a character's listeners do is that character's own doing. */
  private drain(errors: unknown[]): void {
    const { scene, seat } = this.owner;
    const drainBoth = () => {
      this.channels?.any.drain(errors);
      this.channels?.typed.drain(errors);
    };
    if (scene && seat) scene.during(seat.ownDoing, undefined, drainBoth);
    else drainBoth();
  }

  private postpone(): void {
    if (++chain.postponed > MAX_CHAINED_EVENTS) {
      for (const channel of Object.values(this.channels ?? {})) channel.pending.length = 0;
      throw endlessChain();
    }
    chain.waiting.push(this);
  }
}
