import type { Scene, Seat } from "@rpg/characters/internal";
import type { Choice } from "../choices.js";

/** A choice that waits for its round to be played. */
export interface Plan {
  readonly actor: string;
  readonly choice: Choice;
  readonly priority: number;
}

/** Where the turns stand when a choice is awaited, as data. */
export interface TurnRecord {
  /** From 1, and 0 before the first. */
  readonly round: number;
  /** The names of those who have yet to act in this round, starting with the one whose turn it is. */
  readonly waiting: readonly string[];
  /** How many actions that one has taken, or planned. */
  readonly actionsTaken: number;
  readonly plans?: readonly Plan[] | undefined;
  /** On a gauge: the turns left in the round, and the share of each one's gauge that is still empty. */
  readonly gauge?:
    | { readonly turnsLeft: number; readonly waits: readonly (readonly [string, number])[] }
    | undefined;
}

export const standingIn = ({ heroes, foes }: Scene): Seat[] => [...heroes.standing, ...foes.standing];

/** The sort is stable, so on a tie heroes go first, then the order of the list. */
export function byRank(seats: readonly Seat[]): Seat[] {
  const ranked = seats.map((seat) => ({ seat, rank: seat.rank() }));
  return ranked.sort((one, other) => other.rank - one.rank).map(({ seat }) => seat);
}

/**
 * Who acts when: in rounds, each ordered as it begins. In this class and those that extend it, what a field holds is
 * replaced and never changed, so that a checkpoint is cheap.
 */
export class TurnOrder {
  round: number;
  actionsTaken: number;
  /** Whether the actor's turn has started. */
  hasBegun = true;
  protected order: readonly Seat[];
  protected position = 0;

  constructor(
    protected readonly scene: Scene,
    { round, waiting, actionsTaken }: TurnRecord,
  ) {
    this.round = round;
    this.actionsTaken = actionsTaken;
    this.order = waiting.flatMap((name) => scene.seats.get(name) ?? []);
  }

  /** `undefined` once the round is over. */
  get actor(): Seat | undefined {
    return this.position < this.order.length ? this.order[this.position] : undefined;
  }

  /** Those who have yet to act in this round, starting with the actor. */
  get waiting(): Seat[] {
    return this.order.slice(this.position);
  }

  nextTurn(): void {
    this.position++;
    this.actionsTaken = 0;
    this.hasBegun = false;
  }

  /** Orders the round, once its number is set. */
  openRound(): void {
    this.line(byRank(standingIn(this.scene)));
  }

  line(order: readonly Seat[]): void {
    this.order = order;
    this.position = this.actionsTaken = 0;
    this.hasBegun = false;
  }

  checkpoint(): () => void {
    const before = { ...this };
    return () => Object.assign(this, before);
  }

  toRecord(): TurnRecord {
    const { round, waiting, actionsTaken } = this;
    return { round, waiting: waiting.map(({ combatant }) => combatant.name), actionsTaken };
  }
}
