// Numbers, contents' formulas and users' functions, all as the resolver calls them.

import type { BattleContext } from "../battles/battle-context.js";
import { type BattleRules, RULE_NAMES } from "../battles/rules.js";
import type { Character } from "../character.js";
import { MAX_AMOUNT } from "../errors/limits.js";
import { invalid, requireName, requireNumber } from "../errors/require.js";
import { RpgError } from "../errors/rpg-error.js";
import type { CharacterState } from "../parts/state.js";
import { folded } from "../text/wording.js";
import type { Condition, DynamicAmount } from "../values/amount.js";
import type { DiceTerm, Luck } from "./context.js";
import type { Exchange } from "./exchange.js";

export interface Formula {
  (exchange: Exchange): number;
  /** For a content's formula, the names that it reads, and whether it rolls dice. */
  readonly variables?: readonly string[];
  readonly rollsDice?: boolean;
}

export type Rules = { readonly [Name in keyof BattleRules]: Formula | undefined };

/** Under this key, a content's function has itself as a {@link Formula}, which looks nothing up. */
export const AS_FORMULA = /* @__PURE__ */ Symbol.for("@rpg/characters.formula");

const compiledOf = (given: object) => (given as { [AS_FORMULA]?: Formula })[AS_FORMULA];

/** The names that a content's formula reads, or `undefined` for a function of code. */
export const variablesOf = (rule: Condition): readonly string[] | undefined => compiledOf(rule)?.variables;

export function toFormula(given: Condition): Formula {
  return (
    compiledOf(given) ??
    ((exchange) => given(exchange.user.character, exchange.target.character, new Context(exchange)) as number)
  );
}

/** A result below `min` counts as `min`: a heal of `strength - 20` heals nothing when it is negative. */
export function toAmount(given: DynamicAmount, what: string, min = 0): Formula {
  if (typeof given === "number") return () => given;
  const formula = toFormula(given);
  return (exchange) => Math.max(min, requireNumber(formula(exchange), what, -MAX_AMOUNT));
}

export function toRules(rules: Partial<BattleRules>): Rules {
  const toRule = (name: keyof BattleRules): Formula | undefined => {
    const given = rules[name];
    if (!given || compiledOf(given)) return given && compiledOf(given);
    const formula = toFormula(given);
    return (exchange) => {
      const value = formula(exchange);
      if (Number.isFinite(value)) return value;
      throw invalid(`The result of the rule "${name}"`, "a finite number", value);
    };
  };
  return Object.fromEntries(RULE_NAMES.map((name) => [name, toRule(name)])) as Rules;
}

/** `what` says what cannot be done without luck. */
export function requireLuck({ scene }: CharacterState, what: string): Luck {
  if (scene?.luck) return scene.luck;
  throw new RpgError("needs-battle", `${what}, which only a battle can do.`);
}

export function rollFor(exchange: Exchange, dice: DiceTerm, what: string): number {
  const total = exchange.rolls?.get(dice) ?? requireLuck(exchange.user, what).roll(dice);
  if (exchange.keepsRolls) exchange.rolls = (exchange.rolls ?? new Map()).set(dice, total);
  return total;
}

/** Outside a battle, a character stands alone. */
export function standingWith(
  user: CharacterState,
  side: "allies" | "enemies",
): readonly { state: CharacterState }[] {
  if (user.scene && user.seat) return user.seat[side].standing;
  return side === "allies" ? [{ state: user }] : [];
}

/** The facts of a blow are fields, so that a function can spread or log them. */
class Context implements BattleContext {
  readonly power: number;
  readonly rate: number;
  readonly critical: boolean;
  readonly damage: number;
  readonly #exchange: Exchange;
  #draws = 0;

  constructor(exchange: Exchange) {
    ({ power: this.power, rate: this.rate, critical: this.critical, damage: this.damage } = exchange);
    this.#exchange = exchange;
  }

  get round(): number {
    return this.#exchange.user.scene?.host?.round ?? 0;
  }
  get allies(): Character[] {
    return standingWith(this.#exchange.user, "allies").map(({ state }) => state.character);
  }
  get enemies(): Character[] {
    return standingWith(this.#exchange.user, "enemies").map(({ state }) => state.character);
  }
  get roll(): number {
    return this.#exchange.roll;
  }
  get dealt(): number {
    return this.#exchange.play?.dealt ?? 0;
  }
  get hits(): number {
    return this.#exchange.play?.hits ?? 0;
  }
  get kills(): number {
    return this.#exchange.play?.kills ?? 0;
  }
  get amount(): number {
    return this.#exchange.play?.amount ?? 0;
  }

  // Getters, so that they can be taken out of the context: `(user, target, { dice }) => dice("2d6")`.
  get is(): BattleContext["is"] {
    const { labels, element = "" } = this.#exchange;
    return (label) =>
      [...labels, element].some((one) => folded(one) === folded(requireName(label, "A label")));
  }
  get dice(): BattleContext["dice"] {
    return (notation) => {
      const term = this.#termFor(requireName(notation, "The dice"));
      return rollFor(this.#exchange, term, `A function rolls ${notation}`);
    };
  }
  get happens(): BattleContext["happens"] {
    return (chance) => {
      const [exchange, term] = [this.#exchange, this.#termFor("")];
      const luck = requireLuck(exchange.user, "A function draws a chance");
      const drawn =
        exchange.rolls?.get(term) ?? Number(luck.happens(requireNumber(chance, "A chance", -MAX_AMOUNT)));
      if (exchange.keepsRolls) exchange.rolls = (exchange.rolls ?? new Map()).set(term, drawn);
      return drawn === 1;
    };
  }

  /** The same for the same draw of a function's, from one call to the next, so that rolls can be kept as a formula's are. */
  #termFor(notation: string): DiceTerm {
    const [terms, key] = [this.#exchange.user.scene?.diceOfCode, `${this.#draws++} ${notation}`];
    const term = terms?.get(key) ?? { notation };
    terms?.set(key, term);
    return term;
  }
}
