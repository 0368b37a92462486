import type { Scene, Seat } from "@rpg/characters/internal";
import { byRank, type Plan, standingIn, TurnOrder, type TurnRecord } from "./turn-order.js";

/** Everyone chooses, the heroes first. Then the round is played: by priority, and within that by the rule `order`. */
export class PlannedRounds extends TurnOrder {
  /** A round is played in one go, so whenever a choice is awaited, it is being planned. */
  isPlanning = true;
  plans: readonly Plan[];

  constructor(scene: Scene, record: TurnRecord) {
    super(scene, record);
    this.plans = record.plans ?? [];
  }

  plansOf({ combatant }: Seat): Plan[] {
    return this.plans.filter(({ actor }) => actor === combatant.name);
  }

  /** A guard comes before all else in its round, and ends with it. */
  override openRound(): void {
    const standing = standingIn(this.scene);
    for (const seat of standing) if (seat.combatant.isGuarding) seat.setGuard(false);
    [this.isPlanning, this.plans] = [true, []];
    this.line(standing);
  }

  override nextTurn(): void {
    super.nextTurn();
    if (this.actor || !this.isPlanning) return;
    const lowest = new Map<string, number>();
    for (const { actor, priority } of this.plans)
      lowest.set(actor, Math.min(priority, lowest.get(actor) ?? priority));
    const priorityOf = ({ combatant }: Seat) => lowest.get(combatant.name) ?? 0;
    this.isPlanning = false;
    this.line(byRank(standingIn(this.scene)).sort((one, other) => priorityOf(other) - priorityOf(one)));
  }

  override toRecord(): TurnRecord {
    return { ...super.toRecord(), plans: this.plans };
  }
}
