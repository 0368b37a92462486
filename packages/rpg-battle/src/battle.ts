import { BattleError } from "./battle-error.js";
import { invalid, requireOptions } from "./checks.js";
import { type Choice, type ChoiceCheck, judge, legalChoices, requireLegal } from "./choices.js";
import type { BattleEvent } from "./events.js";
import { seedText } from "./luck.js";
import { type Bag, type BattleSetup, copyOf, startingState } from "./setup.js";
import { type BattleOutcome, type BattleState, type Combatant, type Side, STATE, stateOf } from "./state.js";
import { Referee } from "./turn/referee.js";
import { advance, takeTurn } from "./turn/turns.js";

/** How a battle's chance is drawn. */
export interface BattleOptions {
  /** A finite number or a text. The same seed and choices give the same battle, on every platform. */
  readonly seed?: number | string | undefined;
}

const REFEREE: unique symbol = Symbol.for("@rpg/battle.referee");

/**
 * A battle between two sides: it says whose turn it is and what they may do, and plays one choice at a time. It plays
 * on the very characters that it is given, so their wounds and their experience outlast it.
 */
export class Battle {
  /** @internal */
  readonly [STATE]: BattleState;
  /** @internal */
  declare readonly [REFEREE]: Referee;
  readonly #opening: readonly BattleEvent[] = [];

  /**
   * Starts the first round.
   * @throws {@link BattleError} `invalid-argument`, `limit-exceeded`, or `missing-content` for what is in a bag.
   */
  constructor(setup: BattleSetup, options?: BattleOptions);
  /** @internal */
  constructor(resumed: { readonly [STATE]: BattleState });
  constructor(source: BattleSetup | { readonly [STATE]: BattleState }, options: BattleOptions = {}) {
    const { seed } = requireOptions(options, "A battle's options", ["seed"]);
    const resumed = source instanceof Battle ? undefined : (source as Partial<Battle> | undefined)?.[STATE];
    const state = resumed ?? startingState(source as BattleSetup, seedText(seed));
    const referee = new Referee(state);
    this[STATE] = state;
    Object.defineProperty(this, REFEREE, { value: referee });
    if (state.round === 0) this.#opening = referee.run(() => advance(state, referee));
  }

  /** What happened before the first choice: the start of round 1, at least. Empty for a copy or a loaded battle. */
  get opening(): readonly BattleEvent[] {
    return this.#opening;
  }

  /** The heroes, then the foes, in the order given. The defeated stay in the list. */
  get combatants(): Combatant[] {
    return [...this[STATE].combatants];
  }

  /** Whose turn it is, or `undefined` once the battle is over. */
  get actor(): Combatant | undefined {
    return this[STATE].waiting[0];
  }

  /** Those who are still to act in this round, after the actor. */
  get upcoming(): Combatant[] {
    return this[STATE].waiting.slice(1).filter(({ character }) => character.isAlive());
  }

  /** From 1. */
  get round(): number {
    return this[STATE].round;
  }

  /** `undefined` while the battle goes on. */
  get outcome(): BattleOutcome | undefined {
    return this[STATE].outcome;
  }

  /** What a side has left, the heroes by default. A copy, fit for the next battle's setup. */
  bag(side: Side = "heroes"): Bag {
    if (side !== "heroes" && side !== "foes") throw invalid("A side", '"heroes" or "foes"', side);
    return Object.fromEntries(this[STATE].bags[side]);
  }

  /** All that the actor may do, once for each target. Empty once the battle is over. */
  choices(): Choice[] {
    return legalChoices(this[STATE]);
  }

  /** Whether a choice is legal now, and if not, why. Never throws. */
  check(choice: Choice): ChoiceCheck {
    const verdict = judge(this[STATE], choice);
    return Object.freeze(verdict.legal ? { legal: true } : verdict);
  }

  /**
   * Plays the actor's choice, and goes on to the next one that has to be made. Gives all that happened on the way.
   * @throws {@link BattleError} with the code and message that `check` gives, and then nothing has changed. What a
   * formula, an override or a listener throws passes through, and leaves the turn half played.
   */
  play(choice: Choice): BattleEvent[] {
    const [state, referee] = [this[STATE], this[REFEREE]];
    referee.requireIdle("played");
    const action = requireLegal(state, choice);
    return referee.run(() => {
      takeTurn(state, referee, choice, action);
      advance(state, referee);
    });
  }

  /**
   * A number from 0 up to 1, for a player that chooses by chance. It follows the seed and is saved with the battle,
   * but drawing it changes no roll of the rules.
   */
  random(): number {
    return this[STATE].luck.players.random();
  }

  /**
   * An independent battle, on copies of the characters. It has the same rolls ahead, unless it is given a seed.
   * @throws {@link BattleError} `invalid-argument`; what `copyParty` throws.
   */
  clone(options: BattleOptions = {}): Battle {
    const { seed } = requireOptions(options, "A battle's options", ["seed"]);
    this[REFEREE].requireIdle("copied");
    return new Battle({ [STATE]: copyOf(this[STATE], seed === undefined ? undefined : seedText(seed)) });
  }

  /** Where the battle stands, for logs and screens. To keep a battle, use {@link saveBattle}. */
  toJSON(): Pick<Battle, "round" | "outcome" | "combatants"> & {
    actor: string | undefined;
    bag: Bag;
    foeBag: Bag;
  } {
    const { round, outcome, actor } = this;
    const combatants = this.combatants.map(({ name, side, character, isGuarding }) => ({
      name,
      side,
      character,
      isGuarding,
    }));
    return { round, actor: actor?.name, outcome, combatants, bag: this.bag(), foeBag: this.bag("foes") };
  }

  /**
   * What Node's `console.log` shows.
   * @internal
   */
  [Symbol.for("nodejs.util.inspect.custom")](): object {
    return this.toJSON();
  }
}

/** For what must not see a turn half played. */
export function stateBetweenTurns(battle: Battle, deed: string): BattleState {
  const state = stateOf(battle);
  battle[REFEREE].requireIdle(deed);
  return state;
}

/** For a battle that goes on, and so has an actor. */
export function insideOf(battle: Battle): { state: BattleState; referee: Referee } {
  const state = stateOf(battle);
  if (state.outcome) throw new BattleError("battle-over", "The battle is over.");
  return { state, referee: battle[REFEREE] };
}
