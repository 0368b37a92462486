import { BattleError } from "./battle-error.js";
import { invalid, requireOptions } from "./checks.js";
import {
  atEachTarget,
  type Choice,
  type ChoiceCheck,
  choiceOf,
  judge,
  legalActions,
  requireLegal,
} from "./choices.js";
import type { BattleEvent } from "./events.js";
import { luckFrom, seedText } from "./luck.js";
import { copyOf } from "./odds/replays.js";
import { type Bag, type BattleSetup, startingRecord, withContentStats } from "./setup.js";
import { type BattleOutcome, BattleState, type Combatant, type Side, STATE, stateOf } from "./state.js";
import { giveRewards } from "./turn/rewards.js";
import { advance, playTurn } from "./turn/turns.js";

/** How a battle's chance is drawn. */
export interface BattleOptions {
  /** A finite number or a text. The same seed and choices give the same battle, on every platform. */
  readonly seed?: number | string | undefined;
}

/** What deep equality compares, and JSON does not see. */
const VISIBLE_STATE = Symbol.for("@rpg/battle.record");

/**
 * A battle between two sides: it says whose turn it is and what they may do, and plays one choice at a time. It plays
 * on the very characters that it is given, so their wounds and their experience outlast it.
 *
 * Any `takeDamage` that a combatant deals, from an override or a listener too, follows the rules `damage` and `guard`. Only
 * `attack` and an ability's own `use` roll for `hit` and `critical`.
 */
export class Battle {
  /** @internal */
  declare readonly [STATE]: BattleState;
  readonly #opening: readonly BattleEvent[] = [];

  /**
   * Starts the first round.
   * @throws {@link BattleError} `invalid-argument`, also for a side with no one standing; `limit-exceeded`; or
   * `missing-content` for what is in a bag.
   */
  constructor(setup: BattleSetup, options?: BattleOptions);
  /** @internal */
  constructor(resumed: { readonly [STATE]: BattleState });
  constructor(source: BattleSetup | { readonly [STATE]: BattleState }, options: BattleOptions = {}) {
    const { seed } = requireOptions(options, "A battle's options", ["seed"]);
    const resumed = source instanceof Battle ? undefined : (source as Partial<Battle> | undefined)?.[STATE];
    const state =
      resumed ??
      new BattleState(withContentStats(startingRecord(source as BattleSetup, luckFrom(seedText(seed)))));
    Object.defineProperty(this, STATE, { value: state });
    Object.defineProperty(this, VISIBLE_STATE, { enumerable: true, get: visibleState });
    if (state.turns.round === 0 && !state.outcome) this.#opening = wholly(state, () => advance(state));
  }

  /** What happened before the first choice: the start of round 1, at least. Empty for a copy or a loaded battle. */
  get opening(): readonly BattleEvent[] {
    return this.#opening;
  }

  /** The heroes, then the foes, in the order in which they came. The defeated stay in the list. */
  get combatants(): Combatant[] {
    const { heroes, foes } = this[STATE].scene;
    return [...heroes.seats, ...foes.seats].map(({ combatant }) => combatant);
  }

  /** Whose turn it is, or `undefined` once the battle is over. */
  get actor(): Combatant | undefined {
    return this[STATE].turns.actor?.combatant;
  }

  /** Those who are still to act in this round, or to plan it, after the actor. On a gauge: everyone, the soonest first. */
  get upcoming(): Combatant[] {
    return this[STATE].turns.waiting
      .slice(1)
      .flatMap(({ health, combatant }) => (health > 0 ? combatant : []));
  }

  /** From 1. */
  get round(): number {
    return this[STATE].turns.round;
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
    return legalActions(stateOf(this)).flatMap(atEachTarget).map(choiceOf);
  }

  /** Whether a choice is legal now, and if not, why. Throws only what the formula of a cost or a requirement does. */
  check(choice: Choice): ChoiceCheck {
    const verdict = judge(stateOf(this), choice);
    return Object.freeze("code" in verdict ? verdict : { legal: true });
  }

  /**
   * Plays the actor's choice, or in a planned round keeps it, and goes on to the next one that has to be made. Gives all that happened on the way.
   * @throws {@link BattleError} with the code and message that `check` gives, and then nothing has changed. What a
   * formula or an override throws passes through, and the battle is as it was before the choice. What a listener throws
   * passes through once the whole turn is played, whose events then come with the next turn's, if there is one.
   *
   * Undoing a choice covers what a subclass declares with `ownState` or `saveState`. It cannot cover what an override has
   * written on a character that the turn had not yet reached, or outside the characters.
   */
  play(choice: Choice): BattleEvent[] {
    const state = stateBetweenTurns(this, "played");
    const action = requireLegal(state, choice);
    return wholly(state, () => playTurn(state, action));
  }

  /**
   * A number from 0 up to 1, for a player that chooses by chance. It follows the seed and is saved with the battle,
   * but drawing it changes no roll of the rules.
   */
  random(): number {
    return this[STATE].playersLuck.random();
  }

  /**
   * An independent battle, on copies of the characters. It has the same rolls ahead, unless it is given a seed.
   * @throws {@link BattleError} `invalid-argument`; what `copyParty` throws.
   */
  clone(options: BattleOptions = {}): Battle {
    const { seed } = requireOptions(options, "A battle's options", ["seed"]);
    const { copy } = copyOf(stateBetweenTurns(this, "copied").toRecord());
    return new Battle({
      [STATE]: new BattleState(seed === undefined ? copy : { ...copy, luck: luckFrom(seedText(seed)) }),
    });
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

function visibleState(this: Battle): object {
  return this[STATE].toRecord();
}

/** Plays a part of a battle, with its rewards if it ends there, or else none of it. Gives its events. */
function wholly(state: BattleState, part: () => void): BattleEvent[] {
  const { scene, sink } = state;
  const [undo, earlier] = [state.checkpoint(), sink.take()];
  let listenerErrors: unknown[];
  try {
    listenerErrors = scene.attempt(() => {
      part();
      if (state.outcome?.winner === "heroes") giveRewards(state, state.outcome);
    });
  } catch (error) {
    undo();
    sink.take();
    for (const event of earlier) sink.tell(event);
    throw error;
  }
  if (state.outcome) scene.close();
  const events = [...earlier, ...sink.take()];
  if (listenerErrors.length === 0) return events;
  for (const event of events) sink.tell(event);
  throw listenerErrors[0];
}

/** In the middle of a turn, a battle is in no state that it could go on from. */
export function stateBetweenTurns(battle: Battle, deed: string): BattleState {
  const state = stateOf(battle);
  if (!state.scene.isRunning) return state;
  throw new BattleError(
    "invalid-argument",
    `A battle cannot be ${deed} during a turn, as from a listener. Wait for play() to return.`,
  );
}

/** For a battle that goes on, and so has an actor. */
export function stateInPlay(battle: Battle): BattleState {
  const state = stateOf(battle);
  if (state.outcome) throw new BattleError("battle-over", "The battle is over.");
  return state;
}
