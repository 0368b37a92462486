import type { Ability, ActiveEffect, CharacterEventData } from "@rpg/characters";
import type { BattleEvent, BattleEventData, Cause } from "../events.js";
import type { Combatant, CombatantState, Terms } from "../state.js";
import type { Strike } from "./strike.js";

/** A blow that has landed. One that a subclass or a listener deals directly has no `cause` of its own. */
export interface LandedBlow {
  readonly strike: Strike;
  readonly critical: boolean;
  readonly cause: Cause | undefined;
}

type Heard<Type> = Extract<CharacterEventData, { type: Type }>;

const byOther = (actor: Combatant | undefined): Cause => ({
  actor: actor?.name,
  by: "other",
  using: undefined,
});

/** Retells the characters' own events as the battle's, with who did what to whom. */
export class EventLog {
  /** The blow whose damage comes next. */
  incoming: LandedBlow | undefined;
  /** The stacks that the actor has given itself in this turn. */
  ownStacks: ActiveEffect[] = [];
  #events: BattleEvent[] = [];
  #actor: Combatant | undefined;
  /** The ability or item under way, to which healing and effects are put down. */
  #cause = byOther(undefined);
  /** Each time that an effect has acted in this turn, which tells whose stack is next. */
  #ticks: string[] = [];

  constructor(readonly terms: Terms) {}

  tell(event: BattleEventData): void {
    this.#events.push(Object.freeze(event));
  }

  /** The events since the last call. */
  take(): BattleEvent[] {
    const events = this.#events;
    this.#events = [];
    return events;
  }

  startTurn(actor: Combatant | undefined): void {
    this.#actor = actor;
    this.#cause = byOther(actor);
    this.ownStacks = [];
    this.#ticks = [];
  }

  /** With no `ability`, a normal attack. */
  causeOf({ name: actor }: Combatant, ability: Ability | undefined): Cause {
    if (!ability) return { actor, by: "attack", using: undefined };
    return {
      actor,
      by: this.terms.consumables.get(ability.name) === ability ? "item" : "ability",
      using: ability.name,
    };
  }

  /** Says that an ability or an item is used, unless that is the one under way. */
  announce(user: Combatant, ability: Ability, reached: readonly Combatant[]): void {
    if (this.#cause.actor === user.name && this.#cause.using === ability.name) return;
    this.#cause = this.causeOf(user, ability);
    const [actor, targets] = [user.name, Object.freeze(reached.map(({ name }) => name))];
    if (this.#cause.by === "item") this.tell({ type: "usedItem", actor, item: ability.name, targets });
    else this.tell({ type: "usedAbility", actor, ability: ability.name, targets });
  }

  /** `source` dealt the damage, or applied the effect. */
  hear(combatant: CombatantState, event: CharacterEventData, source: Combatant | undefined): void {
    const target = combatant.name;
    switch (event.type) {
      case "damaged":
        this.#hearDamage(combatant, event, source);
        break;
      case "healed":
      case "manaChanged":
        this.#hearRecovery(combatant, event);
        break;
      case "effectApplied":
        this.#hearEffect(combatant, event, source);
        break;
      case "effectEnded": {
        const { effect, stacksLeft, cause } = event;
        keepNewest(combatant, effect, stacksLeft);
        if (cause !== "defeated") this.tell({ type: "effectEnded", target, effect, stacksLeft });
        break;
      }
      case "defeated":
        combatant.isGuarding = false;
        this.tell({ type: "defeated", target });
        break;
      case "revived":
      case "healthChanged":
        this.tell({ type: event.type, target, health: event.health });
        break;
      case "experienceGained":
        this.tell({ ...event, target });
    }
  }

  #hearDamage(combatant: CombatantState, event: Heard<"damaged">, source: Combatant | undefined): void {
    const blow = this.incoming;
    this.incoming = undefined;
    const { amount, health, effect } = event;
    const { actor, by, using } =
      blow?.cause ?? (effect ? this.#tick(combatant, effect, event.type) : this.#doneBy(source));
    const [target, critical, rate] = [combatant.name, blow?.critical ?? false, blow?.strike.rate ?? 1];
    const guarded = blow !== undefined && combatant.isGuarding;
    this.tell({ type: "damaged", target, amount, health, critical, rate, guarded, actor, by, using });
  }

  #hearRecovery(combatant: CombatantState, event: Heard<"healed" | "manaChanged">): void {
    const { type, amount, effect } = event;
    const { actor, by, using } = effect ? this.#tick(combatant, effect, type) : this.#cause;
    const target = combatant.name;
    if (type === "healed") this.tell({ type, target, amount, health: event.health, actor, by, using });
    else this.tell({ type, target, amount, mana: event.mana, actor, by, using });
  }

  /** With no `source`, a stronger stack that was there has been kept, and is still its applier's. */
  #hearEffect(combatant: CombatantState, event: Heard<"effectApplied">, source: Combatant | undefined): void {
    const { effect, turns, stacks } = event;
    const { name: target, appliedBy, character } = combatant;
    const { actor, by, using } = source ? this.#doneBy(source) : this.#cause;
    if (source) appliedBy.set(effect, [...(appliedBy.get(effect) ?? []), source.name]);
    keepNewest(combatant, effect, stacks);
    if (combatant === this.#actor && actor === target) this.ownStacks.push(...character.effects.slice(-1));
    this.tell({ type: "effectApplied", target, effect, turns, stacks, actor, by, using });
  }

  #doneBy(source: Combatant | undefined): Cause {
    return source && source.name === this.#cause.actor ? this.#cause : byOther(source);
  }

  /** An effect's stacks act in turn, the oldest first. Those from before the battle are no one's. */
  #tick({ character, appliedBy }: CombatantState, effect: string, type: string): Cause {
    const earlier = this.#ticks.filter((tick) => tick === type + effect).length;
    this.#ticks.push(type + effect);
    const stacks = character.effects.filter(({ name }) => name === effect).length;
    return { actor: appliedBy.get(effect)?.at(earlier - stacks), by: "effect", using: effect };
  }
}

/** Stacks end, and make way, the oldest first. */
function keepNewest({ appliedBy }: CombatantState, effect: string, stacks: number): void {
  const actors = appliedBy.get(effect);
  if (actors && stacks > 0) appliedBy.set(effect, actors.slice(-stacks));
  else appliedBy.delete(effect);
}
