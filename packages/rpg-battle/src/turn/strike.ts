// The arithmetic of one blow, for the referee and for previews.

import { type Ability, type BlowRules, traitsOf } from "@rpg/characters";
import { ruled } from "../rules.js";
import type { Combatant, Terms } from "../state.js";

/** A blow on its way. With no `ability`, it is a normal attack. */
export class Strike {
  /** The target's rate for the blow's element. */
  readonly rate: number;
  readonly #rules: Terms["rules"];
  readonly #ownRules: Partial<BlowRules> | undefined;

  constructor(
    { rules }: Terms,
    readonly user: Combatant,
    readonly target: Combatant,
    readonly ability: Ability | undefined,
  ) {
    const traits = ability && traitsOf(ability);
    this.rate =
      traits?.element === undefined ? 1 : (traitsOf(target.character).elements[traits.element] ?? 1);
    this.#rules = rules;
    this.#ownRules = traits?.rules;
  }

  hitChance(): number {
    return ruled((this.#ownRules?.hit ?? this.#rules.hit)(this.user.character, this.target.character), "hit");
  }

  criticalChance(): number {
    return ruled(
      (this.#ownRules?.critical ?? this.#rules.critical)(this.user.character, this.target.character),
      "critical",
    );
  }

  /** The health that the target loses. */
  damage(power: number, critical: boolean): number {
    const [user, target] = [this.user.character, this.target.character];
    const damage = Math.max(
      0,
      ruled(
        (this.#ownRules?.damage ?? this.#rules.damage)(user, target, { power, rate: this.rate, critical }),
        "damage",
      ),
    );
    return this.target.isGuarding
      ? Math.max(0, ruled(this.#rules.guard(user, target, { damage }), "guard"))
      : damage;
  }
}
