import {
  type Ability,
  type ActiveEffect,
  type BattleReferee,
  type Character,
  type CharacterEventData,
  refereeing,
  traitsOf,
} from "@rpg/characters";
import { BattleError } from "../battle-error.js";
import { isAimed, reachOf } from "../choices.js";
import type { BattleEvent } from "../events.js";
import { diceReaderFor, type Luck } from "../luck.js";
import type { BattleState, CombatantState } from "../state.js";
import { EventLog, type LandedBlow } from "./event-log.js";
import { Strike } from "./strike.js";

/**
 * Characters act through their own methods, overrides included, and ask the referee whatever is left to chance or to
 * the battle's rules.
 */
export class Referee implements BattleReferee {
  readonly log: EventLog;
  readonly #state: BattleState;
  readonly #combatants: ReadonlyMap<Character | undefined, CombatantState>;
  readonly #takeCharge: ReturnType<typeof refereeing>;
  readonly #diceFor: ReturnType<typeof diceReaderFor>;
  /** Blows that have landed, until they do their damage. A counterattack may put a second on its way. */
  #landed: LandedBlow[] = [];
  #luck: Luck;
  #isRunning = false;

  constructor(state: BattleState) {
    this.log = new EventLog(state.terms);
    this.#state = state;
    this.#combatants = new Map(state.combatants.map((one) => [one.character, one]));
    this.#takeCharge = refereeing(state.combatants.map(({ character }) => character));
    this.#diceFor = diceReaderFor(state.terms.content);
    this.#luck = state.luck.rules;
  }

  /** Runs a part of the battle, and gives its events. */
  run(work: () => void): BattleEvent[] {
    this.#isRunning = true;
    try {
      this.#takeCharge(this, work);
      return this.log.take();
    } finally {
      this.#isRunning = false;
    }
  }

  /** In the middle of a turn, a battle is in no state that it could go on from. */
  requireIdle(deed: string): void {
    if (!this.#isRunning) return;
    throw new BattleError(
      "invalid-argument",
      `A battle cannot be ${deed} during a turn, as from a listener. Wait for play() to return.`,
    );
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
    this.log.startTurn(actor);
    this.#landed = [];
  }

  roll(dice: string): number {
    return this.#luck.roll(this.#diceFor(dice));
  }

  happens(chance: number): boolean {
    return this.#luck.happens(chance);
  }

  targetsOf(userCharacter: Character, ability: Ability, targetCharacter: Character): readonly Character[] {
    const user = this.#combatants.get(userCharacter);
    const target = this.#combatants.get(targetCharacter);
    if (!user || !target) return [targetCharacter];
    const kind = traitsOf(ability).target;
    const reached = isAimed(kind) ? [target] : reachOf(this.#state, user, kind);
    this.log.announce(user, ability, reached);
    return reached.map(({ character }) => character);
  }

  lands(userCharacter: Character, targetCharacter: Character, ability?: Ability): boolean {
    const user = this.#combatants.get(userCharacter);
    const target = this.#combatants.get(targetCharacter);
    if (!user || !target) return true;
    if (!ability) this.log.tell({ type: "attacked", actor: user.name, target: target.name });
    const strike = new Strike(this.#state.terms, user, target, ability);
    const cause = this.log.causeOf(user, ability);
    const lands = this.happens(strike.hitChance());
    if (lands) this.#landed.push({ strike, cause, critical: this.happens(strike.criticalChance()) });
    else this.log.tell({ type: "missed", target: target.name, ...cause });
    return lands;
  }

  damageTo(character: Character, power: number, attacker: Character | undefined): number | undefined {
    const blow = this.#blowOn(
      this.#combatants.get(character) as CombatantState,
      this.#combatants.get(attacker),
    );
    const damage = blow?.strike.damage(power, blow.critical);
    this.log.incoming = blow;
    return damage;
  }

  spares(stack: ActiveEffect): boolean {
    return this.log.ownStacks.includes(stack);
  }

  hear(character: Character, event: CharacterEventData, source: Character | undefined): void {
    this.log.hear(
      this.#combatants.get(character) as CombatantState,
      event,
      source && this.#combatants.get(source),
    );
  }

  /** An override may hand a blow on to another target, leave its attacker out, or deal one that was never aimed. */
  #blowOn(target: CombatantState, attacker: CombatantState | undefined): LandedBlow | undefined {
    const { terms } = this.#state;
    const aimed = this.#landed.at(-1)?.strike;
    if (aimed && (attacker ? aimed.user === attacker : aimed.target === target)) {
      const blow = this.#landed.pop() as LandedBlow;
      return aimed.target === target
        ? blow
        : { ...blow, strike: new Strike(terms, aimed.user, target, aimed.ability) };
    }
    return (
      attacker && {
        strike: new Strike(terms, attacker, target, undefined),
        critical: false,
        cause: undefined,
      }
    );
  }
}
