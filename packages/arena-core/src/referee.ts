import { ArenaError } from "./arena-error.js";
import { rollStrike } from "./blow.js";
import { grouped, requireFields } from "./checks.js";
import {
  type BySide,
  type Duellist,
  opponentOf,
  requireDuel,
  requireStarter,
  type Side,
  type Starter,
  titleOf,
} from "./duel.js";
import type { FightEvent, RoundEvent } from "./events.js";
import type { Fighter } from "./fighter.js";
import { admit, pacesOf, requireShort } from "./gauge.js";
import { lockFields } from "./lock-fields.js";
import { MAX_ROUNDS, opening, playRounds } from "./play.js";
import { draw, type RandomOptions, type RandomSource, randomFrom } from "./random.js";

/** How a referee decides. A seed gives the same fight on every platform and in every release. */
export interface RefereeOptions extends RandomOptions {
  /** By default `fight()` tosses a coin, and `round()` starts with fighter 1. */
  readonly starter?: Starter | undefined;
}

/** Makes two fighters strike in turn, and wounds them. It prints nothing: see `describeEvent`. */
export class Referee {
  readonly fighter1: Fighter;
  readonly fighter2: Fighter;
  readonly #random: RandomSource;
  readonly #events: FightEvent[] = [];
  #next: Starter;

  /**
   * Needs two distinct, living, armed fighters, at least one of them able to hurt the other.
   * @throws {@link ArenaError} `same-fighter`, `dead-fighter`, `unarmed-fighter`, `stalemate`,
   * `invalid-argument`; `limit-exceeded` for too long a seed.
   */
  constructor(fighter1: Fighter, fighter2: Fighter, options: RefereeOptions = {}) {
    requireFields(options, "A referee's options", ["seed", "random", "starter"]);
    requireDuel(fighter1, fighter2);
    if (fighter1 === fighter2) {
      throw new ArenaError(
        "same-fighter",
        `${fighter1.name} is on both sides. Use clone() for a mirror match.`,
      );
    }
    this.fighter1 = fighter1;
    this.fighter2 = fighter2;
    this.#random = randomFrom(options);
    this.#next = requireStarter(options.starter);
    lockFields(this);
  }

  /** The last one alive, or `undefined` while both are. */
  get winner(): Fighter | undefined {
    if (this.fighter1.isAlive() === this.fighter2.isAlive()) return undefined;
    return this.fighter1.isAlive() ? this.fighter1 : this.fighter2;
  }

  /** The story so far, with its start and its victory even when it was played round by round. */
  get events(): readonly FightEvent[] {
    return Object.freeze([...this.#events]);
  }

  /**
   * Plays one blow. The other fighter strikes the next.
   * @throws {@link ArenaError} `fight-over` once a fighter is dead.
   */
  round(): RoundEvent {
    const duel = this.#standing();
    const side = this.#next === "coin" ? "fighter1" : this.#next;
    const events = this.#roll(duel, side, 1);
    this.#apply(duel, side, events);
    return events[0] as RoundEvent;
  }

  /**
   * Plays to the end, and gives the start, the initiative, every round and the victory. After `round()` it
   * carries on in turn, and gives the remaining rounds and the victory.
   * @throws {@link ArenaError} `fight-over` once a fighter is dead; `limit-exceeded` if it would be too long.
   */
  fight(): FightEvent[] {
    const duel = this.#standing();
    admit((gauge) => requireShort(duel, pacesOf(duel, gauge), gauge));
    const side = this.#next === "coin" ? this.#toss() : this.#next;
    const events = this.#roll(duel, side, MAX_ROUNDS);
    if (events.at(-1)?.type !== "victory") {
      throw new ArenaError(
        "limit-exceeded",
        `${titleOf(duel)} did not end in ${grouped(MAX_ROUNDS)} rounds.`,
      );
    }
    const told = this.#events.length;
    this.#apply(duel, side, events);
    return this.#events.slice(told);
  }

  #standing(): BySide<Duellist> {
    const dead = [this.fighter1, this.fighter2].find((fighter) => !fighter.isAlive());
    if (dead) throw new ArenaError("fight-over", `The fight is over: ${dead.name} is dead.`);
    return requireDuel(this.fighter1, this.fighter2);
  }

  #toss(): Side {
    return draw(this.#random) < 0.5 ? "fighter1" : "fighter2";
  }

  /** Rolling comes before any wound, so that a failure midway leaves the fighters as they were. */
  #roll(duel: BySide<Duellist>, first: Side, maxRounds: number): FightEvent[] {
    return playRounds(duel, first, maxRounds, (weapon) => rollStrike(weapon, this.#random));
  }

  #apply(duel: BySide<Duellist>, first: Side, events: readonly FightEvent[]): void {
    if (this.#events.length === 0) this.#events.push(...opening(duel, first));
    for (const event of events) {
      this.#events.push(event);
      if (event.type === "hit") this[opponentOf(event.side)].wound(event.damage);
      if ("side" in event) this.#next = opponentOf(event.side);
    }
  }
}
