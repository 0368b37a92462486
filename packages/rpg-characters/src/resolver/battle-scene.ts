import type { Ability } from "../ability.js";
import type { BattleRules } from "../battles/rules.js";
import type { Moment } from "../battles/trigger.js";
import { Character } from "../character.js";
import type { CharacterState } from "../parts/state.js";
import { playAbility } from "./ability-use.js";
import { cannotStrike, isOutOfBattle } from "./blow.js";
import { type Cause, type Host, type Luck, NO_ONE, type Sink } from "./context.js";
import type { Exchange } from "./exchange.js";
import { toRules } from "./formulas.js";
import { Journal } from "./journal.js";
import { recipeOf } from "./recipe.js";
import { Scene } from "./scene.js";
import { recount, type Seat } from "./seat.js";
import { Triggers } from "./triggers.js";

/** The scene of a battle: it has rules and triggers, can be joined, and can be undone. */
export class BattleScene extends Scene {
  readonly #triggers = new Triggers(this);

  constructor(
    combatants: readonly Seat["combatant"][],
    rules: Partial<BattleRules>,
    luck: Luck,
    sink: Sink,
    host: Host,
  ) {
    super(combatants, luck);
    [this.rules, this.sink, this.host] = [toRules(rules), sink, host];
  }

  /** From here on, a change is the actor's doing unless it has a cause of its own. */
  beginTurn(actor: Seat | undefined): void {
    if (actor) this.journal?.keep(actor.state);
    this.actor = actor;
    this.cause = actor?.ownDoing ?? NO_ONE;
  }

  /** For a character that is new, under a name that is. Its triggers on `battleStart` answer at the next `settle`. */
  join(combatant: Seat["combatant"], cause = NO_ONE): void {
    const { state, allies } = this.add(combatant);
    recount(allies);
    this.tell(state, { type: "joined" }, cause);
    this.note("battleStart", state);
  }

  /** Lets the triggers of one character answer a moment, or those of all who stand. */
  announce(moment: Moment, seat?: Seat): void {
    if (!this.hasTriggers) return;
    for (const { state } of seat ? [seat] : [...this.heroes.standing, ...this.foes.standing])
      this.note(moment, state);
    this.settle();
  }

  /** @internal */
  override note(
    moment: Moment,
    bearer: CharacterState,
    other?: CharacterState,
    blow?: Exchange,
    amount = 0,
  ): void {
    if (this.hasTriggers) this.#triggers.note(moment, bearer, other ?? bearer, blow, amount);
  }

  /** @internal */
  override noteFall(
    fallen: CharacterState,
    by: CharacterState | undefined,
    blow: Exchange | undefined,
  ): void {
    if (!this.hasTriggers) return;
    if (by && by.seat?.enemies === fallen.seat?.allies) this.note("kills", by, fallen, blow);
    this.note("falls", fallen, by, blow);
    for (const { state } of fallen.seat?.allies.standing ?? []) this.note("allyFalls", state, fallen, blow);
  }

  override settle(): void {
    if (this.hasTriggers) this.#triggers.settle();
  }

  /** @internal */
  override endEffectsOf(bearer: CharacterState): void {
    if (this.hasTriggers) this.#triggers.endEffectsOf(bearer);
  }

  /** @internal */
  override aim(blow: Exchange, isAtOne: boolean): boolean {
    if (!this.hasTriggers) return true;
    const { user, target } = blow;
    const allies = target.seat?.allies;
    if (allies === user.seat?.allies) return true;
    this.#triggers.answerNow("aimedAt", target, user, blow);
    for (const { state } of isAtOne && allies ? allies.standing : [])
      if (state !== target && blow.target === target)
        this.#triggers.answerNow("allyAimedAt", state, target, blow);
    return !cannotStrike(user) && !isOutOfBattle(blow.target);
  }

  /** Runs `work` whole or not at all: if it throws, the characters are put back. Gives what listeners threw on the way. */
  attempt(work: () => void): unknown[] {
    const [[journal, undo], errors] = [this.#journal(true), []];
    [this.journal, this.listenerErrors] = [journal, errors];
    try {
      this.run(work);
    } catch (error) {
      undo();
      throw error;
    } finally {
      this.journal = this.listenerErrors = undefined;
      this.beginTurn(undefined);
    }
    return errors;
  }

  /**
   * Plays an ability, or else an attack, with what triggers answer, for `sink` alone, and undoes it. It calls no listener
   * and no override of a deed. Gives whether that was one step on its targets and nothing more, so that what became of
   * each did not depend on the others.
   */
  rehearse(
    actor: Seat,
    ability: Ability | undefined,
    cause: Cause,
    targets: readonly Seat[],
    sink: Sink,
  ): boolean {
    const [outer, outerSink, [journal, undo]] = [this.journal, this.sink, this.#journal(false)];
    const [user, states, { asked }] = [actor.state, targets.map(({ state }) => state), this.#triggers];
    [this.journal, this.sink, this.plainMethods] = [journal, sink, Character.prototype];
    try {
      if (ability) playAbility(this, ability, user, cause, states, states[0]);
      else Character.prototype.attack.call(user.character, states[0].character);
      this.settle();
    } finally {
      undo();
      [this.journal, this.sink, this.plainMethods] = [outer, outerSink, undefined];
    }
    const [step, ...others] = ability ? recipeOf(ability).steps : [];
    return (
      this.#triggers.asked === asked &&
      others.length === 0 &&
      step?.to === "target" &&
      !step.times &&
      !step.summon
    );
  }

  /** Gives a function that puts every character back as it is now, apart from what a subclass adds. */
  checkpoint(): () => void {
    const [journal, undo] = this.#journal(false);
    this.run(() => {
      for (const { state } of this.seats.values()) journal.keep(state);
    });
    return undo;
  }

  /** With a function that undoes what the journal has seen, and sends away whoever has joined since. */
  #journal(withOwnState: boolean): [Journal, () => void] {
    const [journal, { size }] = [new Journal({ withOwnState }), this.seats];
    const undo = () => {
      journal.undo();
      this.#triggers.forget();
      for (const { seats } of [this.heroes, this.foes])
        while (seats.length > 0 && seats[seats.length - 1].index >= size)
          this.seats.delete(seats.pop()?.combatant.name);
      [this.heroes, this.foes].forEach(recount);
    };
    return [journal, undo];
  }
}
