import type { Dice } from "@arena/dice";
import { type Ability, type DynamicAmount, powerOf, traitsOf } from "@rpg/characters";
import { type Battle, insideOf } from "./battle.js";
import { requireAtMost } from "./checks.js";
import { type Choice, requireLegal } from "./choices.js";
import type { Luck } from "./luck.js";
import type { Combatant, Terms } from "./state.js";
import type { Referee } from "./turn/referee.js";
import { Strike } from "./turn/strike.js";

/** The least, the most and the mean of an amount. */
export interface AmountRange {
  readonly min: number;
  readonly max: number;
  readonly mean: number;
}

/** What a choice would do to one of its targets. */
export interface TargetPreview {
  readonly target: string;
  /** 1 for what strikes no blow. */
  readonly hitChance: number;
  /** Of a blow that lands. */
  readonly criticalChance: number;
  /** Of a blow that lands, critical or not. `undefined` if there is no blow. */
  readonly damage: AmountRange | undefined;
  /** The health and the mana regained, before the target's maximum is counted. */
  readonly healing: AmountRange | undefined;
  readonly mana: AmountRange | undefined;
}

/** The ways that the dice of one amount can fall. */
const MAX_WAYS = 200_000;

/**
 * What a legal choice would do to each of its targets, by the rules: every way that its dice can fall is counted, and
 * nothing is drawn or changed. What a subclass adds to `attack` or `takeDamage` does not show.
 * @throws {@link BattleError} as `play` does; `limit-exceeded` if the dice of one amount fall in over 200,000 ways.
 */
export function previewChoice(battle: Battle, choice: Choice): TargetPreview[] {
  const { state, referee } = insideOf(battle);
  const action = requireLegal(state, choice);
  return action.targets.map((target) =>
    preview(referee, state.terms, state.waiting[0], target, action.ability),
  );
}

function preview(
  referee: Referee,
  terms: Terms,
  user: Combatant,
  target: Combatant,
  ability: Ability | undefined,
): TargetPreview {
  const [from, to] = [user.character, target.character];
  const rangeOf = (work: (luck: Luck) => number) => {
    const luck = new EveryWay();
    return referee.consult(luck, () => luck.rangeOf(work));
  };
  const chanceOf = (rule: () => number) => rangeOf((luck) => Number(luck.happens(rule()))).mean;

  const amountOf = (amount: DynamicAmount | undefined, round = (value: number) => value) =>
    amount === undefined
      ? undefined
      : rangeOf(() => round(typeof amount === "number" ? amount : Math.max(0, amount(from, to))));
  const healing = amountOf(ability?.heal);
  const mana = amountOf(ability && traitsOf(ability).restoreMana, Math.floor);
  if (ability && ability.damage === undefined && ability.power === undefined) {
    return Object.freeze({
      target: target.name,
      hitChance: 1,
      criticalChance: 0,
      damage: undefined,
      healing,
      mana,
    });
  }
  const strike = new Strike(terms, user, target, ability);
  const power = () => (ability ? (powerOf(ability, from, to) ?? 0) : from.attackPower());
  return Object.freeze({
    target: target.name,
    hitChance: chanceOf(() => strike.hitChance()),
    criticalChance: chanceOf(() => strike.criticalChance()),
    damage: rangeOf((luck) => strike.damage(power(), luck.happens(strike.criticalChance()))),
    healing,
    mana,
  });
}

interface Fork {
  readonly ways: readonly { readonly total: number; readonly chance: number }[];
  taken: number;
}

/** Luck that goes every way in turn: work is run again and again, and its last fork moves on as an odometer's wheel does. */
class EveryWay implements Luck {
  readonly #forks: Fork[] = [];
  #depth = 0;

  rangeOf(work: (luck: Luck) => number): AmountRange {
    let [min, max, mean, ways] = [Infinity, -Infinity, 0, 0];
    do {
      requireAtMost(++ways, MAX_WAYS, "ways for the dice of a preview to fall");
      this.#depth = 0;
      const value = work(this);
      [min, max] = [Math.min(min, value), Math.max(max, value)];
      mean += value * this.#forks.reduce((chance, { ways, taken }) => chance * ways[taken].chance, 1);
    } while (this.#moveOn());
    return Object.freeze({ min, max, mean: Math.min(Math.max(mean, min), max) });
  }

  roll(dice: Dice): number {
    return this.#fork(() => dice.chances());
  }

  happens(chance: number): boolean {
    if (chance <= 0 || chance >= 1) return chance >= 1;
    return (
      this.#fork(() => [
        { total: 1, chance },
        { total: 0, chance: 1 - chance },
      ]) === 1
    );
  }

  #fork(ways: () => Fork["ways"]): number {
    this.#forks[this.#depth] ??= { ways: ways(), taken: 0 };
    const fork = this.#forks[this.#depth++];
    return fork.ways[fork.taken].total;
  }

  #moveOn(): boolean {
    for (let last = this.#forks.at(-1); last; last = this.#forks.at(-1)) {
      if (++last.taken < last.ways.length) return true;
      this.#forks.pop();
    }
    return false;
  }
}
