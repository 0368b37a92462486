import {
  type Ability,
  type ActiveEffect,
  type BattleReferee,
  type Character,
  type CharacterEventData,
  refereeing,
  traitsOf,
} from "@rpg/characters";
import { isAimed, reachOf } from "../choices.js";
import type { BattleEvent, BattleEventData, Cause } from "../events.js";
import { diceReaderFor, type Luck } from "../luck.js";
import type { BattleState, CombatantState } from "../state.js";
import { Strike } from "./strike.js";

/** What one turn has to remember. */
interface Turn {
  readonly actor: CombatantState | undefined;
  /** The ability or item under way, to which healing and effects are put down. */
  cause: Cause;
  /** The stacks that the actor gave itself, which lose no turn yet. */
  readonly ownStacks: ActiveEffect[];
  /** Each time that an effect has hurt or healed in this turn, which tells whose stack is next. */
  readonly ticks: string[];
}

const turnOf = (actor: CombatantState | undefined): Turn => ({
  actor,
  cause: { actor: actor?.name, by: "other", using: undefined },
  ownStacks: [],
  ticks: [],
});

/**
 * Characters act through their own methods, overrides included, and ask the referee whatever is left to chance or to
 * the battle's rules. It also retells their events as the battle's, with who did what to whom.
 */
export class Referee implements BattleReferee {
  readonly #state: BattleState;
  readonly #combatants: ReadonlyMap<Character, CombatantState>;
  readonly #takeCharge: ReturnType<typeof refereeing>;
  readonly #diceFor: ReturnType<typeof diceReaderFor>;
  /** Blows that have landed, until their damage is told. A counterattack may put a second on its way. */
  readonly #landed: { readonly strike: Strike; readonly critical: boolean }[] = [];
  #luck: Luck;
  #events: BattleEvent[] = [];
  #turn = turnOf(undefined);

  constructor(state: BattleState) {
    this.#state = state;
    this.#combatants = new Map(state.combatants.map((one) => [one.character, one]));
    this.#takeCharge = refereeing(this.#combatants.keys());
    this.#diceFor = diceReaderFor(state.terms.content);
    this.#luck = state.luck.rules;
  }

  /** Runs a part of the battle, and gives its events. */
  run(work: () => void): BattleEvent[] {
    const events: BattleEvent[] = [];
    this.#events = events;
    this.#takeCharge(this, work);
    return events;
  }

  /** Works out formulas, with other luck than the battle's. */
  consult<Result>(luck: Luck, work: () => Result): Result {
    const outer = this.#luck;
    this.#luck = luck;
    try {
      return this.#takeCharge(this, work);
    } finally {
      this.#luck = outer;
    }
  }

  startTurn(actor: CombatantState | undefined): void {
    this.#turn = turnOf(actor);
    this.#landed.length = 0;
  }

  tell(event: BattleEventData): void {
    this.#events.push(Object.freeze(event));
  }

  roll(dice: string): number {
    return this.#luck.roll(this.#diceFor(dice));
  }

  happens(chance: number): boolean {
    return this.#luck.happens(chance);
  }

  targetsOf(userCharacter: Character, ability: Ability, targetCharacter: Character): readonly Character[] {
    const [user, target] = [this.#combatants.get(userCharacter), this.#combatants.get(targetCharacter)];
    if (!user || !target) return [targetCharacter];
    const kind = traitsOf(ability).target;
    const reached = isAimed(kind) ? [target] : reachOf(this.#state, user, kind);
    const [actor, targets] = [user.name, Object.freeze(reached.map(({ name }) => name))];
    this.#turn.cause = this.#causeOf(user.name, ability);
    if (this.#turn.cause.by === "item") this.tell({ type: "usedItem", actor, item: ability.name, targets });
    else this.tell({ type: "usedAbility", actor, ability: ability.name, targets });
    return reached.map(({ character }) => character);
  }

  lands(userCharacter: Character, targetCharacter: Character, ability?: Ability): boolean {
    const user = this.#combatants.get(userCharacter);
    const target = this.#combatants.get(targetCharacter);
    if (!user || !target) return true;
    if (!ability) this.tell({ type: "attacked", actor: user.name, target: target.name });
    const strike = new Strike(this.#state.terms, user, target, ability);
    if (!this.happens(strike.hitChance())) {
      this.tell({ type: "missed", target: target.name, ...this.#causeOf(user.name, ability) });
      return false;
    }
    this.#landed.push({ strike, critical: this.happens(strike.criticalChance()) });
    return true;
  }

  damageTo(target: Character, power: number): number | undefined {
    const blow = this.#landed.at(-1);
    return blow?.strike.target.character === target ? blow.strike.damage(power, blow.critical) : undefined;
  }

  spares(stack: ActiveEffect): boolean {
    return this.#turn.ownStacks.includes(stack);
  }

  hear(character: Character, event: CharacterEventData): void {
    if (event.type === "turnEnded" || event.type === "attackMade") return;
    const combatant = this.#combatants.get(character) as CombatantState;
    const target = combatant.name;
    switch (event.type) {
      case "damaged":
        this.#hearDamage(combatant, event);
        break;
      case "healed":
        this.tell({
          type: "healed",
          target,
          amount: event.amount,
          health: event.health,
          ...this.#blame(combatant, event),
        });
        break;
      case "manaChanged":
        this.tell({
          type: "manaChanged",
          target,
          amount: event.amount,
          mana: event.mana,
          ...this.#blame(combatant, event),
        });
        break;
      case "effectApplied":
        this.#hearEffect(combatant, event);
        break;
      case "effectEnded":
        keepNewest(combatant, event.effect, event.stacksLeft);
        if (event.cause !== "defeated")
          this.tell({ type: "effectEnded", target, effect: event.effect, stacksLeft: event.stacksLeft });
        break;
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

  #hearDamage(target: CombatantState, event: Extract<CharacterEventData, { type: "damaged" }>): void {
    const blow =
      event.effect === undefined && this.#landed.at(-1)?.strike.target === target
        ? this.#landed.pop()
        : undefined;
    const { actor, by, using } = blow
      ? this.#causeOf(blow.strike.user.name, blow.strike.ability)
      : this.#blame(target, event);
    const { amount, health } = event;
    const [critical, rate, guarded] = [
      blow?.critical ?? false,
      blow?.strike.rate ?? 1,
      blow !== undefined && target.isGuarding,
    ];
    this.tell({
      type: "damaged",
      target: target.name,
      amount,
      health,
      critical,
      rate,
      guarded,
      actor,
      by,
      using,
    });
  }

  #hearEffect(
    target: CombatantState,
    { effect, turns, stacks }: Extract<CharacterEventData, { type: "effectApplied" }>,
  ): void {
    const { actor, cause, ownStacks } = this.#turn;
    if (cause.actor !== undefined)
      target.appliedBy.set(effect, [...(target.appliedBy.get(effect) ?? []), cause.actor]);
    keepNewest(target, effect, stacks);
    if (target === actor && cause.actor === actor.name) ownStacks.push(...target.character.effects.slice(-1));
    this.tell({ type: "effectApplied", target: target.name, effect, turns, stacks, ...cause });
  }

  #causeOf(actor: string, ability: Ability | undefined): Cause {
    if (!ability) return { actor, by: "attack", using: undefined };
    const isItem = this.#state.terms.consumables.get(ability.name) === ability;
    return { actor, by: isItem ? "item" : "ability", using: ability.name };
  }

  /** The cause of a change that is no blow. An effect's stacks act in turn, the oldest first. */
  #blame(
    target: CombatantState,
    event: { type: string; effect?: string | undefined; attacker?: string | undefined },
  ): Cause {
    const { type, effect, attacker } = event;
    if (effect === undefined && type !== "damaged") return this.#turn.cause;
    if (effect === undefined) {
      const named = this.#state.combatants.filter(({ character }) => character.characterName === attacker);
      return { actor: named.length === 1 ? named[0].name : undefined, by: "other", using: undefined };
    }
    const { ticks } = this.#turn;
    const earlier = ticks.filter((tick) => tick === type + effect).length;
    ticks.push(type + effect);
    const stacks = target.character.effects.filter(({ name }) => name === effect).length;
    return { actor: target.appliedBy.get(effect)?.at(earlier - stacks), by: "effect", using: effect };
  }
}

/** Stacks end, and make way, the oldest first. */
function keepNewest({ appliedBy }: CombatantState, effect: string, stacks: number): void {
  const actors = appliedBy.get(effect);
  if (actors && stacks > 0) appliedBy.set(effect, actors.slice(-stacks));
  else appliedBy.delete(effect);
}
