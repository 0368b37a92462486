import { Battle } from "../battle.js";
import type { BattleEvent } from "../events.js";
import { seedText } from "../luck.js";
import { type Players, playOut } from "../players/play-out.js";
import { type BattleSetup, copyOf, onCopies, startingState } from "../setup.js";
import { type BattleOutcome, type BattleState, type Side, STATE } from "../state.js";

/** One combatant's totals over all the battles. */
export interface Totals {
  readonly side: Side;
  falls: number;
  dealt: number;
  taken: number;
  healed: number;
  readonly uses: Map<string, number>;
  /** The battle in which it last fell: one who is revived and falls again counts once. */
  lastFall: number;
}

export const MAX_BATTLES = 10_000_000;

/** Plays one setup again and again, on copies of its characters, and keeps count. */
export class Simulation {
  battles = 0;
  readonly results = { heroes: 0, foes: 0, draw: 0, fled: 0 };
  /** How many battles lasted each number of rounds. */
  readonly lengths: number[] = [];
  readonly totals: ReadonlyMap<string, Totals>;
  /** The battle before its first round. Each one is played on a copy of it. */
  readonly #start: BattleState;
  readonly #seed: string;
  readonly #players: Players;

  constructor(setup: BattleSetup, seed: string, players: Players) {
    this.#start = startingState(onCopies(setup), seed);
    this.totals = new Map(
      this.#start.combatants.map(({ name, side }) => [
        name,
        { side, falls: 0, dealt: 0, taken: 0, healed: 0, uses: new Map(), lastFall: 0 },
      ]),
    );
    this.#seed = seed;
    this.#players = players;
  }

  /** Battle N has the seed `SEED/N`, whatever the setup, so that two setups are compared under the same luck. */
  playOne(): void {
    const battle = new Battle({ [STATE]: copyOf(this.#start, seedText(`${this.#seed}/${++this.battles}`)) });
    for (const event of battle.opening) this.#count(event);
    for (const event of playOut(battle, this.#players)) this.#count(event);
    const { winner, reason, rounds } = battle.outcome as BattleOutcome;
    this.results[winner ?? (reason.endsWith("fled") ? "fled" : "draw")]++;
    this.lengths[rounds] = (this.lengths[rounds] ?? 0) + 1;
  }

  #count(event: BattleEvent): void {
    switch (event.type) {
      case "attacked":
        this.#use(event.actor, "attack");
        break;
      case "usedAbility":
        this.#use(event.actor, event.ability);
        break;
      case "usedItem":
        this.#use(event.actor, event.item);
        break;
      case "guarded":
        this.#use(event.actor, "guard");
        break;
      case "triedToFlee":
        this.#use(event.actor, "flee");
        break;
      case "damaged":
        this.#of(event.target).taken += event.amount;
        if (event.actor !== undefined) this.#of(event.actor).dealt += event.amount;
        break;
      case "healed":
        if (event.actor !== undefined) this.#of(event.actor).healed += event.amount;
        break;
      case "defeated": {
        const totals = this.#of(event.target);
        if (totals.lastFall < this.battles) totals.falls++;
        totals.lastFall = this.battles;
      }
    }
  }

  #use(name: string, action: string): void {
    const { uses } = this.#of(name);
    uses.set(action, (uses.get(action) ?? 0) + 1);
  }

  #of(name: string): Totals {
    return this.totals.get(name) as Totals;
  }
}
