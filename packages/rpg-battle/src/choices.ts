// Which choices are legal. The list and the check both go through `actionFor`, so they cannot disagree.

import { type Ability, type AbilityTarget, traitsOf } from "@rpg/characters";
import { BattleError, type ChoiceRefusalCode } from "./battle-error.js";
import { isRecord, listed, quote } from "./checks.js";
import { type BattleState, type CombatantState, opposite, standing } from "./state.js";

/**
 * What a combatant does with its turn, as plain data. `target` is a combatant's name; an ability or an item for a
 * whole side, or for its user, has none. `pass` is only for one who was felled or stunned from outside the battle.
 */
export type Choice = Readonly<
  | { type: "attack"; target: string }
  | { type: "ability"; ability: string; target?: string | undefined }
  | { type: "item"; item: string; target?: string | undefined }
  | { type: "guard" | "flee" | "pass" }
>;

/** The answer of {@link Battle.check}. */
export type ChoiceCheck = Readonly<
  { legal: true } | { legal: false; code: ChoiceRefusalCode; message: string }
>;

export type Refusal = Extract<ChoiceCheck, { legal: false }>;

/** A choice with its target left open. */
export interface Action {
  readonly legal: true;
  /** The ability or the consumable. */
  readonly ability: Ability | undefined;
  /** Whom it can reach. Never empty, if it is an attack, an ability or an item. */
  readonly targets: readonly CombatantState[];
  /** Whether the choice names one of them. If not, it reaches them all. */
  readonly isAimed: boolean;
}

const refusal = (code: ChoiceRefusalCode, message: string): Refusal => ({ legal: false, code, message });
const UNAIMED: Action = { legal: true, ability: undefined, targets: [], isAimed: false };
const FORMS =
  '{ type: "attack", target }, { type: "ability", ability, target }, { type: "item", item, target }, { type: "guard" } or { type: "flee" }';

export function legalChoices(state: BattleState): Choice[] {
  const [actor] = state.waiting;
  if (state.outcome) return [];
  const abilities = new Set(actor.character.abilities.map(({ name }) => name));
  const unaimed = [
    { type: "attack" },
    ...Array.from(abilities, (ability) => ({ type: "ability", ability })),
    ...Array.from(state.bags[actor.side].keys(), (item) => ({ type: "item", item })),
    ...["guard", "flee", "pass"].map((type) => ({ type })),
  ] as Choice[];
  return unaimed.flatMap((choice) => {
    const action = actionFor(state, choice);
    if (!action.legal) return [];
    const aimed = action.isAimed ? action.targets.map(({ name }) => ({ ...choice, target: name })) : [choice];
    return aimed.map((one) => Object.freeze(one));
  });
}

/** The action of a legal choice, with `targets` narrowed to those that it reaches. */
export function judge(state: BattleState, choice: Choice): Action | Refusal {
  if (!isRecord(choice)) return refusal("bad-choice", `A choice is ${FORMS}, not ${quote(choice)}.`);
  const action = actionFor(state, choice);
  if (!action.legal) return action;
  const { target: name } = choice as { target?: unknown };
  if (!action.isAimed)
    return name === undefined ? action : refusal("bad-target", `${titleOf(choice)} takes no target.`);
  const target = action.targets.find((one) => one.name === name);
  if (target) return { legal: true, ability: action.ability, targets: [target], isAimed: true };
  const start = name === undefined ? "needs a target" : `cannot be aimed at ${quote(name)}`;
  return refusal(
    "bad-target",
    `${titleOf(choice)} ${start}. Choose from: ${listed(action.targets.map((one) => one.name))}.`,
  );
}

export function requireLegal(state: BattleState, choice: Choice): Action {
  const action = judge(state, choice);
  if (action.legal) return action;
  throw new BattleError(action.code, action.message);
}

/** Whether the combatant whose turn it is can do this to anyone, and to whom. The choice's own target is not read. */
export function actionFor(state: BattleState, choice: Choice): Action | Refusal {
  if (state.outcome) return refusal("battle-over", "The battle is over.");
  const [actor] = state.waiting;
  const { name, character, side } = actor;
  const canAct = character.isAlive() && !character.isStunned();
  if (choice.type === "pass")
    return canAct ? refusal("bad-choice", `${name} can act. To do nothing, guard.`) : UNAIMED;
  if (!canAct)
    return refusal(
      "cannot-act",
      `${name} is ${character.isAlive() ? "stunned" : "defeated"}, and can only pass.`,
    );

  switch (choice.type) {
    case "attack":
      return aimed(state, choice, undefined);
    case "ability":
      return abilityAction(state, choice);
    case "item": {
      const item = state.bags[side].has(choice.item) && state.terms.consumables.get(choice.item);
      return item
        ? aimed(state, choice, item)
        : refusal("not-in-bag", `The ${side} have no ${quote(choice.item)}.`);
    }
    case "flee":
      return state.terms.canFlee ? UNAIMED : refusal("cannot-flee", "There is no fleeing from this battle.");
    case "guard":
      return UNAIMED;
    default:
      return refusal(
        "bad-choice",
        `A choice is ${FORMS}. There is no type ${quote((choice as Choice).type)}.`,
      );
  }
}

function abilityAction(state: BattleState, choice: Choice & { type: "ability" }): Action | Refusal {
  const [{ name, character }] = state.waiting;
  const index = character.abilities.findIndex((one) => one.name === choice.ability);
  if (index < 0) return refusal("unknown-ability", `${name} has no ability ${quote(choice.ability)}.`);
  const obstacle = character.abilityRefusal(index);
  if (!obstacle) return aimed(state, choice, character.abilities[index]);
  if (obstacle.reason === "not-enough-mana") {
    return refusal(
      obstacle.reason,
      `${choice.ability} costs ${obstacle.manaCost} mana, and ${name} has ${obstacle.mana}.`,
    );
  }
  if (obstacle.reason === "cooldown") {
    return refusal(
      obstacle.reason,
      `${name} can use ${choice.ability} again in ${obstacle.turnsLeft} ${obstacle.turnsLeft === 1 ? "turn" : "turns"}.`,
    );
  }
  return refusal("cannot-act", `${name} cannot use ${choice.ability} now.`);
}

function aimed(state: BattleState, choice: Choice, ability: Ability | undefined): Action | Refusal {
  const kind = ability ? traitsOf(ability).target : "enemy";
  const targets = reachOf(state, state.waiting[0], kind);
  if (targets.length === 0) return refusal("bad-target", `${titleOf(choice)} has no one to reach.`);
  return { legal: true, ability, targets, isAimed: isAimed(kind) };
}

export const isAimed = (kind: AbilityTarget): boolean =>
  kind === "enemy" || kind === "ally" || kind === "defeatedAlly";

export function reachOf(state: BattleState, user: CombatantState, kind: AbilityTarget): CombatantState[] {
  if (kind === "self") return [user];
  if (kind === "defeatedAlly")
    return state.combatants.filter(({ side, character }) => side === user.side && !character.isAlive());
  return standing(state, kind === "ally" || kind === "allAllies" ? user.side : opposite(user.side));
}

function titleOf(choice: Choice): string {
  if (choice.type === "ability") return choice.ability;
  return choice.type === "item" ? choice.item : `The choice ${quote(choice.type)}`;
}
