import type { Blow } from "@rpg/characters";
import type { Cause, SceneEvent, Seat, Sink } from "@rpg/characters/internal";
import type { BattleEvent, BattleEventData } from "../events.js";
import type { TurnOrder } from "./turn-order.js";

/** Hears the resolver, and is told what only the battle knows: rounds, guards, flights and the end. */
export interface BattleSink extends Sink {
  roundStarted(turns: TurnOrder): void;
  tell(event: BattleEventData): void;
  /** The events since the last call, if it keeps any. */
  take(): BattleEvent[];
}

/** The sink of a played battle, which words all that happens as the battle's events. */
export class EventList implements BattleSink {
  #events: BattleEvent[] = [];

  tell(event: BattleEventData): void {
    this.#events.push(Object.freeze(event));
  }

  take(): BattleEvent[] {
    return this.#events.splice(0);
  }

  roundStarted({ round, waiting }: TurnOrder): void {
    this.tell({ type: "roundStarted", round, order: namesOf(waiting) });
  }

  acted({ combatant }: Seat, { by, using }: Cause, reached: readonly Seat[]): void {
    const [actor, targets] = [combatant.name, namesOf(reached)];
    if (using === undefined) this.tell({ type: "attacked", actor, target: targets[0] });
    else if (by === "item") this.tell({ type: "usedItem", actor, item: using, targets });
    else this.tell({ type: "usedAbility", actor, ability: using, targets });
  }

  hear(seat: Seat, heard: SceneEvent, cause: Cause, blow: Blow | undefined): void {
    const event = eventOf(seat, heard, cause, blow);
    if (event) this.tell(event);
  }
}

const namesOf = (seats: readonly Seat[]) => Object.freeze(seats.map(({ combatant }) => combatant.name));

function eventOf(
  seat: Seat,
  event: SceneEvent,
  { actor, by, using }: Cause,
  blow: Blow | undefined,
): BattleEventData | undefined {
  const { name: target, isGuarding } = seat.combatant;
  const cause = { actor: actor?.combatant.name, by, using };
  switch (event.type) {
    case "missed":
      return { type: "missed", target, ...cause };
    case "damaged": {
      const [{ amount, health }, { critical = false, rate = 1 } = {}] = [event, blow];
      return {
        type: "damaged",
        target,
        amount,
        health,
        critical,
        rate,
        guarded: isGuarding && !!blow,
        ...cause,
      };
    }
    case "healed":
      return { type: "healed", target, amount: event.amount, health: event.health, ...cause };
    case "manaChanged":
      return { type: "manaChanged", target, amount: event.amount, mana: event.mana, ...cause };
    case "effectApplied":
      return {
        type: "effectApplied",
        target,
        effect: event.effect,
        turns: event.turns,
        stacks: event.stacks,
        ...cause,
      };
    case "effectResisted":
      return { type: "effectResisted", target, effect: event.effect, ...cause };
    case "effectEnded":
      if (event.cause === "defeated") return undefined;
      return { type: "effectEnded", target, effect: event.effect, stacksLeft: event.stacksLeft };
    case "triggered":
      return { type: "triggered", actor: target, trigger: event.trigger };
    case "redirected":
      return { type: "redirected", target, from: event.from.combatant.name, ...cause };
    case "joined":
      return { type: "joined", target, side: seat.combatant.side, ...cause };
    case "resourceChanged":
      return { ...event, target, ...cause };
    case "revived":
    case "healthChanged":
      return { type: event.type, target, health: event.health };
    case "abilityLearned":
      return { type: "abilityLearned", target, ability: event.ability };
    case "absorbed":
    case "defeated":
    case "experienceGained":
      return { ...event, target };
    default:
      return undefined;
  }
}
