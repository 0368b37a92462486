import { ArenaError } from "./arena-error.js";
import { rollStrike } from "./blow.js";
import { grouped, refuseOverLimit, requireFields } from "./checks.js";
import {
  type ArmedFighter,
  type BySide,
  MAX_ROUNDS,
  opponentOf,
  requireDuel,
  requireStarter,
  type Starter,
  strikerAfter,
  titleOf,
} from "./duel.js";
import type { FightEvent, RoundEvent } from "./events.js";
import type { Fighter } from "./fighter.js";
import { type RandomOptions, type RandomSource, randomnessFrom, tossCoin } from "./random.js";
import { applyStrike, openingOf, victoryOf } from "./round.js";
import { STATE } from "./state.js";
import { defineFields } from "./subclassing.js";

/** How a referee decides. A seed gives the same fight on every platform and in every release. */
export interface RefereeOptions extends RandomOptions {
  /** By default `fight()` tosses a coin, and `round()` starts with fighter 1. */
  readonly starter?: Starter | undefined;
}

/**
 * Makes two fighters strike in turn, and wounds them. It prints nothing: see `describeEvent`. A subclass may override `round`
 * and `winner`. Deep equality sees how far the fight has gone.
 */
export class Referee {
  declare readonly fighter1: Fighter;
  declare readonly fighter2: Fighter;
  /** @internal The seed is there so that referees with different seeds are unequal. */
  declare readonly [STATE]: {
    starter: Starter;
    rounds: number;
    readonly events: FightEvent[];
    readonly seed: string | undefined;
  };
  readonly #random: RandomSource;

  /**
   * Needs two distinct, living, armed fighters, at least one of them able to hurt the other.
   * @throws {@link ArenaError} `same-fighter`, `dead-fighter`, `unarmed-fighter`, `stalemate`,
   * `unsupported-override`, `invalid-argument`; `limit-exceeded` for too long a seed.
   */
  constructor(fighter1: Fighter, fighter2: Fighter, options: RefereeOptions = {}) {
    requireFields(options, "A referee's options", ["seed", "random", "starter"]);
    defineFields<Referee>(this, requireDuel(fighter1, fighter2));
    if (fighter1 === fighter2) {
      throw new ArenaError(
        "same-fighter",
        `${fighter1.name} is on both sides. Use clone() for a mirror match.`,
      );
    }
    const { random, seed } = randomnessFrom(options);
    this.#random = random;
    this[STATE] = { starter: requireStarter(options.starter), rounds: 0, events: [], seed };
  }

  /** The last one alive, or `undefined` while both are. */
  get winner(): Fighter | undefined {
    if (this.fighter1.isAlive() === this.fighter2.isAlive()) return undefined;
    return this.fighter1.isAlive() ? this.fighter1 : this.fighter2;
  }

  /** The story so far, with its start and its victory even when it was played round by round. */
  get events(): readonly FightEvent[] {
    return Object.freeze([...this[STATE].events]);
  }

  /**
   * Plays one blow. The other fighter strikes the next, once this one's attacks for the turn are made.
   * @throws {@link ArenaError} `fight-over` once a fighter is dead.
   */
  round(): RoundEvent {
    this.#requireUnfinished();
    const fighters = this as BySide<Fighter> as BySide<ArmedFighter>;
    const state = this[STATE];
    const starter = state.starter === "coin" ? "fighter1" : state.starter;
    const side = strikerAfter(state.rounds, fighters, starter);
    const strike = rollStrike(fighters[side], fighters[opponentOf(side)], this.#random);
    const opening = state.events.length === 0 ? openingOf(fighters, side) : [];
    const event = applyStrike(fighters, side, strike);
    state.events.push(...opening, event);
    state.starter = starter;
    state.rounds++;

    const { winner } = this;
    if (winner) state.events.push(victoryOf(fighters, winner === this.fighter1 ? "fighter1" : "fighter2"));
    return event;
  }

  /**
   * Calls `round()` until there is a winner, and gives the start, the initiative, every round and the victory.
   * After earlier rounds it carries on in turn, and gives only the rest. If it throws, the hit points and the
   * story are as they were.
   * @throws {@link ArenaError} `fight-over` once a fighter is dead; `limit-exceeded` past a million rounds.
   */
  fight(): FightEvent[] {
    this.#requireUnfinished();
    const state = this[STATE];
    const told = state.events.length;
    const undo = this.#checkpoint();
    try {
      if (state.starter === "coin") state.starter = tossCoin(this.#random);
      for (let rounds = 0; !this.winner; rounds++) {
        if (rounds === MAX_ROUNDS) {
          refuseOverLimit(
            `${titleOf(this)} did not end in ${grouped(MAX_ROUNDS)} rounds, the limit.`,
            MAX_ROUNDS,
          );
        }
        this.round();
      }
    } catch (error) {
      undo();
      throw error;
    }
    return state.events.slice(told);
  }

  #requireUnfinished(): void {
    const dead = [this.fighter1, this.fighter2].filter((one) => !one.isAlive()).map(({ name }) => name);
    if (dead.length > 0) {
      const fate = dead.length === 1 ? "is dead" : "are both dead";
      throw new ArenaError("fight-over", `The fight is over: ${dead.join(" and ")} ${fate}.`);
    }
    if (this.winner) throw new ArenaError("fight-over", `The fight is over: ${this.winner.name} has won.`);
  }

  /** Gives a function that brings the fight back to this moment. */
  #checkpoint(): () => void {
    const states = [this[STATE], this.fighter1[STATE], this.fighter2[STATE]];
    const copies = states.map((state) => ({ ...state }));
    const told = this[STATE].events.length;
    return () => {
      for (const [index, state] of states.entries()) Object.assign(state ?? {}, copies[index]);
      this[STATE].events.length = told;
    };
  }
}
