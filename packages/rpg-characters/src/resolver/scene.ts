import type { Moment } from "../battles/trigger.js";
import type { Character } from "../character.js";
import type { CharacterState } from "../parts/state.js";
import {
  type Cause,
  type DiceTerm,
  type Host,
  type Luck,
  NO_ONE,
  type SceneEvent,
  type Sink,
} from "./context.js";
import type { Exchange } from "./exchange.js";
import type { Rules } from "./formulas.js";
import type { Journal } from "./journal.js";
import { recount, Seat, type Team } from "./seat.js";

/**
 * Where actions are resolved: who takes part, with what luck, and who is told. Its characters act in it only during
 * {@link Scene.run}. Unless it is a {@link BattleScene}, nothing misses, no trigger answers, and the fallen can strike
 * and be struck.
 */
export class Scene {
  readonly heroes: Team = { seats: [], standing: [] };
  readonly foes: Team = { seats: [], standing: [] };
  /** By name, in the order in which they came. */
  readonly seats = new Map<unknown, Seat>();
  /** @internal */
  rules: Rules | undefined;
  /** @internal */
  host: Host | undefined;
  /** @internal */
  sink: Sink | undefined;
  isRunning = false;
  /** Whose turn is being played. */
  actor: Seat | undefined;
  // Overrides take no cause as an argument, so the resolver leaves these two here for the length of a call.
  cause: Cause = NO_ONE;
  /** @internal */
  exchange: Exchange | undefined;
  /** Who has fallen, and is playing a trigger on that. @internal */
  falling: CharacterState | undefined;
  /** In a rehearsal, which is undone and which no listener hears: the methods to call in place of any override. @internal */
  plainMethods: Character | undefined;
  /** @internal */
  journal: Journal | undefined;
  /** While this is a list, what listeners throw goes in it, and interrupts nothing. @internal */
  listenerErrors: unknown[] | undefined;
  /** @internal */
  readonly diceOfCode = new Map<string, DiceTerm>();
  // Whether anyone here has had such a trait. Until then, no one is looked at for it.
  /** @internal */
  hasTriggers = false;
  /** @internal */
  hasThreat = false;
  #isSeated = false;

  constructor(
    combatants: readonly Seat["combatant"][],
    public luck: Luck | undefined,
  ) {
    for (const one of combatants) this.add(one);
  }

  /** @internal */
  get isRehearsal(): boolean {
    return this.plainMethods !== undefined;
  }

  /**
   * With `luck`, that stands in for the scene's own. A character sits in one scene at a time, and stays there between
   * runs, so that a run costs the same for any number of them.
   */
  run<Result>(work: () => Result, luck = this.luck): Result {
    const interrupted = this.#isSeated ? undefined : this.#seatAll();
    const { isRunning, luck: ownLuck } = this;
    this.isRunning = true;
    this.luck = luck;
    try {
      return work();
    } finally {
      this.isRunning = isRunning;
      this.luck = ownLuck;
      // An empty run takes its characters back.
      interrupted?.run(() => {});
    }
  }

  /** Brings the lists of the standing up to date, unless the characters sit here and keep them so. */
  refresh(): void {
    if (!this.#isSeated) [this.heroes, this.foes].forEach(recount);
  }

  /** Lets go of the characters, which would otherwise keep each other in memory. */
  close(): void {
    for (const seat of this.seats.values()) if (seat.state.seat === seat) seat.state.seat = undefined;
    this.#isSeated = false;
  }

  /** @internal */
  protected add(combatant: Seat["combatant"]): Seat {
    const [allies, enemies] =
      combatant.side === "heroes" ? [this.heroes, this.foes] : [this.foes, this.heroes];
    const seat = new Seat(this, this.seats.size, combatant, allies, enemies);
    allies.seats.push(seat);
    this.seats.set(combatant.name, seat);
    if (this.#isSeated) this.#seat(seat);
    return seat;
  }

  /** @internal */
  during<Result>(cause: Cause, exchange: Exchange | undefined, work: () => Result): Result {
    const { cause: outerCause, exchange: outerExchange } = this;
    this.cause = cause;
    this.exchange = exchange;
    try {
      return work();
    } finally {
      this.cause = outerCause;
      this.exchange = outerExchange;
    }
  }

  /** @internal */
  seatOf({ seat }: CharacterState): Seat | undefined {
    return seat?.scene === this ? seat : undefined;
  }

  /**
   * The cause of what a character does by a call of its own: the action under way, if that is the character's.
   * @internal
   */
  causeBy(user: CharacterState): Cause {
    const seat = this.seatOf(user);
    return seat === this.cause.actor ? this.cause : (seat?.ownDoing ?? NO_ONE);
  }

  /** @internal */
  tell(state: CharacterState, event: SceneEvent, cause = this.cause, blow?: Exchange): void {
    const seat = this.seatOf(state);
    if (seat) this.sink?.hear(seat, event, cause, blow);
  }

  /** @internal */
  noteTraits({ traits }: CharacterState): void {
    this.hasTriggers ||= traits.answering.length > 0;
    this.hasThreat ||= traits.threat !== 0;
  }

  /** A moment has come for `bearer`. Its triggers answer at the next `settle`. @internal */
  note(
    _moment: Moment,
    _bearer: CharacterState,
    _other?: CharacterState,
    _blow?: Exchange,
    _amount?: number,
  ): void {}

  /** @internal */
  noteFall(_fallen: CharacterState, _by: CharacterState | undefined, _blow: Exchange | undefined): void {}

  /** Lets the triggers answer the moments that have come. */
  settle(): void {}

  /** Settles only the `until` of one character's effects, which must not end what is about to be applied. @internal */
  endEffectsOf(_bearer: CharacterState): void {}

  /** Lets triggers answer a blow before it is struck, and gives whether it still can be. @internal */
  aim(_blow: Exchange, _isAtOne: boolean): boolean {
    return true;
  }

  /** Gives the scene in the middle of whose run this one takes a character, if any. */
  #seatAll(): Scene | undefined {
    let interrupted: Scene | undefined;
    for (const seat of this.seats.values()) {
      interrupted ??= seat.state.scene;
      this.#seat(seat);
    }
    this.refresh();
    this.#isSeated = true;
    return interrupted;
  }

  #seat(seat: Seat): void {
    seat.state.seat?.scene.close();
    seat.state.seat = seat;
    this.noteTraits(seat.state);
  }
}

/** Where a character acts when it is in no other scene. */
const OUTSIDE = /* @__PURE__ */ new Scene([], undefined);

export const sceneOf = (state: CharacterState): Scene => state.scene ?? OUTSIDE;
