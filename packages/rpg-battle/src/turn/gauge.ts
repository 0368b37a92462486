import type { Scene, Seat } from "@rpg/characters/internal";
import { standingIn, TurnOrder, type TurnRecord } from "./turn-order.js";

/** So that even the slowest has a turn to wait for. */
const MIN_SPEED = 1e-6;
/** Times this close differ by rounding alone. */
const SAME_TIME = 1e-12;

/**
 * Each one's gauge fills at its present speed, and whoever's is full acts. A round is as many turns as there are
 * combatants standing at its start.
 */
export class Gauge extends TurnOrder {
  private turnsLeft: number;
  /** The share of each one's gauge that is still empty. */
  private waits: ReadonlyMap<Seat | undefined, number>;

  constructor(scene: Scene, record: TurnRecord) {
    super(scene, record);
    this.turnsLeft = record.gauge?.turnsLeft ?? 0;
    this.waits = new Map(record.gauge?.waits.map(([name, wait]) => [scene.seats.get(name), wait]));
  }

  override openRound(): void {
    this.turnsLeft = standingIn(this.scene).length;
    this.runOn();
  }

  override nextTurn(): void {
    this.waits = new Map([...this.waits].filter(([seat]) => seat !== this.actor));
    if (--this.turnsLeft > 0) this.runOn();
    else this.line([]);
  }

  /** Lets time pass until someone's turn. Whoever has just acted, joined or been revived starts from empty. */
  private runOn(): void {
    const waits = standingIn(this.scene)
      .map((seat) => {
        const [left, speed] = [this.waits.get(seat) ?? 1, Math.max(seat.rank(), MIN_SPEED)];
        return { seat, left, speed, time: left / speed };
      })
      .sort((one, other) => (Math.abs(one.time - other.time) < SAME_TIME ? 0 : one.time - other.time));
    this.waits = new Map(
      waits.map(({ seat, left, speed }) => [seat, Math.max(0, left - speed * waits[0].time)]),
    );
    this.line(waits.map(({ seat }) => seat));
  }

  override toRecord(): TurnRecord {
    const waits = [...this.waits].flatMap(([seat, wait]) =>
      seat ? [[seat.combatant.name, wait] as const] : [],
    );
    return { ...super.toRecord(), gauge: { turnsLeft: this.turnsLeft, waits } };
  }
}
