import type { Ability } from "../ability.js";
import type { ForcedTactic } from "../battles/tactic.js";
import { type AbilityTarget, traitsOf } from "../battles/traits.js";
import type { Character } from "../character.js";
import { type CharacterState, stateOf } from "../parts/state.js";
import type { Condition, DynamicAmount } from "../values/amount.js";
import type { Cause, Luck } from "./context.js";
import { Exchange } from "./exchange.js";
import { toAmount, toFormula } from "./formulas.js";
import { recipeOf } from "./recipe.js";
import type { Scene } from "./scene.js";

/** One side of a scene. */
export interface Team {
  readonly seats: Seat[];
  /** In the order of `seats`. It is replaced when one falls or is revived, between turns too. */
  standing: readonly Seat[];
}

export function recount(team: Team): void {
  team.standing = team.seats.filter((seat) => seat.health > 0);
}

/**
 * What a battle knows of one stack of an effect: who applied it, and whether its bearer did so in the present turn.
 */
export interface StackOrigin {
  readonly appliedBy?: string | undefined;
  readonly fresh?: "new" | "renewed" | undefined;
}

/** A character's place in a {@link Scene}. */
export class Seat {
  /** @internal */
  readonly state: CharacterState;
  /** The cause of what its overrides and listeners do. */
  readonly ownDoing: Cause = { actor: this, by: "other", using: undefined };
  readonly attack: Cause = { actor: this, by: "attack", using: undefined };
  /** Its class's. */
  readonly tactics: readonly ForcedTactic[];
  /** Its triggers that fire once, and have. Replaced, and never changed. */
  spent: readonly string[] = [];

  /** No other `combatant` of the scene has the same name. */
  constructor(
    readonly scene: Scene,
    readonly index: number,
    readonly combatant: {
      readonly name: string;
      readonly side: "heroes" | "foes";
      readonly character: Character;
      isGuarding: boolean;
    },
    readonly allies: Team,
    readonly enemies: Team,
  ) {
    this.state = stateOf(combatant.character);
    // Not the frozen list, which V8 walks slowly.
    this.tactics = traitsOf(combatant.character).tactics.map(({ use, if: test, pick, weight }) => ({
      use,
      if: test,
      pick,
      weight,
    }));
  }

  get health(): number {
    return this.state.vitals.health;
  }

  get isStunned(): boolean {
    return this.state.effects.stunned;
  }

  /** Those of its class, its items and its effects together. */
  get traits(): {
    readonly extraActions: number;
    readonly forces: readonly ForcedTactic[];
    isSealed(labels: readonly string[]): boolean;
  } {
    return this.state.traits;
  }

  /** For each stack of its effects, the oldest first. */
  get origins(): readonly StackOrigin[] {
    return this.state.effects.stacks.map(({ appliedBy, fresh }) => ({ appliedBy, fresh }));
  }
  set origins(origins: readonly StackOrigin[]) {
    const { effects } = this.state;
    effects.stacks = effects.stacks.map((stack, at) => ({
      ...stack,
      appliedBy: origins[at]?.appliedBy,
      fresh: origins[at]?.fresh,
    }));
  }

  setGuard(isGuarding: boolean): void {
    this.scene.journal?.keep(this.state);
    this.combatant.isGuarding = isGuarding;
  }

  /** Its character calls this when it falls or is revived. */
  noteLife(isAlive: boolean): void {
    if (isAlive) recount(this.allies);
    else this.allies.standing = this.allies.standing.toSpliced(this.allies.standing.indexOf(this), 1);
    this.combatant.isGuarding &&= isAlive;
  }

  /** Whom it can use an ability on. One that revives can be used on fallen allies too. */
  reach(kind: AbilityTarget, revives = false): readonly Seat[] {
    if (kind === "enemy" && this.scene.hasThreat) return mostThreatening(this.enemies.standing);
    if (kind === "enemy" || kind === "allEnemies") return this.enemies.standing;
    if (kind === "self") return [this];
    if (kind === "defeatedAlly") return this.allies.seats.filter((seat) => seat.health === 0);
    return revives ? this.allies.seats : this.allies.standing;
  }

  /** One that is aimed is used only on those who meet what it requires. */
  reachOf(ability: Ability): readonly Seat[] {
    const { target, reachesFallen, requires } = recipeOf(ability);
    const seats = this.reach(target, reachesFallen);
    if (!requires || target === "allEnemies" || target === "allAllies") return seats;
    return seats.filter(({ state }) => requires(new Exchange(this.state, state)));
  }

  /** By the rule `order`. */
  rank(): number {
    return (
      this.scene.rules?.order?.(new Exchange(this.state, this.state)) ?? this.combatant.character.agility
    );
  }

  chanceToFlee(pursuer: Seat): number {
    return this.scene.rules?.flee?.(new Exchange(this.state, pursuer.state)) ?? 0.5;
  }

  /** At least 0. `what` names it in an error. */
  workOut(amount: DynamicAmount, what: string, luck = this.scene.luck, target: Seat = this): number {
    if (typeof amount === "number") return amount;
    return this.scene.run(() => toAmount(amount, what)(new Exchange(this.state, target.state)), luck);
  }

  /** The targets for which a condition holds. Its dice are thrown once, with `luck`, and fall the same for each. */
  select(test: Condition, targets: readonly Seat[], luck: Luck): Seat[] {
    const [condition, exchange, ownLuck] = [
      toFormula(test),
      new Exchange(this.state, this.state),
      this.scene.luck,
    ];
    const selected: Seat[] = [];
    exchange.keepsRolls = true;
    this.scene.luck = luck;
    for (const target of targets) {
      exchange.target = target.state;
      if (condition(exchange)) selected.push(target);
    }
    // After a throw, the scene's run puts it back.
    this.scene.luck = ownLuck;
    return selected;
  }

  /** Why it cannot use a consumable now, if it cannot. */
  refusalOfItem(item: Ability): ReturnType<Ability["refusalFor"]> {
    return this.scene.during({ actor: this, by: "item", using: item.name }, undefined, () =>
      item.refusalFor(this.combatant.character),
    );
  }
}

function mostThreatening(seats: readonly Seat[]): Seat[] {
  const highest = Math.max(...seats.map(({ state }) => state.traits.threat));
  return seats.filter(({ state }) => state.traits.threat === highest);
}
