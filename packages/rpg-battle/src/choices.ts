// Which choices are legal. The list, the check and tactics all go through `actionFor`, so they cannot disagree.

import { type Ability, type AbilityRefusal, traitsOf } from "@rpg/characters";
import type { Seat } from "@rpg/characters/internal";
import { BattleError, type ChoiceRefusalCode } from "./battle-error.js";
import { isRecord } from "./checks.js";
import { explainRefusal } from "./refusals.js";
import type { BattleState } from "./state.js";
import { PlannedRounds } from "./turn/planned-rounds.js";
import type { Plan } from "./turn/turn-order.js";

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

/** A legal choice, with what it names looked up. */
export interface Action {
  readonly type: Choice["type"];
  /** The ability or the consumable. */
  readonly ability: Ability | undefined;
  /** Whom it can reach. Never empty, if it is an attack, an ability or an item. */
  readonly targets: readonly Seat[];
  /** Whether it takes one of them. If not, it reaches them all. */
  readonly isAimed: boolean;
}

export const unaimed = (type: Choice["type"]): Action => ({
  type,
  ability: undefined,
  targets: [],
  isAimed: false,
});

export const aimedAt = ({ type, ability }: Action, target: Seat): Action => ({
  type,
  ability,
  targets: [target],
  isAimed: true,
});

export const atEachTarget = (action: Action): Action[] =>
  action.isAimed ? action.targets.map((target) => aimedAt(action, target)) : [action];

/** For an action that is aimed already, if it has to be. */
export function choiceOf({ type, ability, targets, isAimed }: Action): Choice {
  const target = isAimed && { target: targets[0].combatant.name };
  return Object.freeze({ type, ...(ability && { [type]: ability.name }), ...target }) as Choice;
}

/** The name of the ability or the consumable, if it is a choice of one. */
export const usingOf = (choice: Choice): string | undefined =>
  choice.type === "ability" ? choice.ability : choice.type === "item" ? choice.item : undefined;

/** Each with its target left open. */
export function legalActions(state: BattleState): Action[] {
  const { combatant } = state.turns.actor ?? {};
  if (!combatant) return [];
  const abilities = new Set(combatant.character.abilities.map(({ name }) => name));
  return state.scene
    .run(() => [
      actionFor(state, "attack"),
      ...Array.from(abilities, (name) => actionFor(state, "ability", name)),
      ...Array.from(state.bags[combatant.side].keys(), (name) => actionFor(state, "item", name)),
      ...(["guard", "flee", "pass"] as const).map((type) => actionFor(state, type)),
    ])
    .filter((action) => typeof action !== "string");
}

/** The action of a legal choice, with `targets` narrowed to those that it reaches. */
export function judge(state: BattleState, choice: Choice): Action | Extract<ChoiceCheck, { legal: false }> {
  const { target: name } = (isRecord(choice) ? choice : {}) as { target?: unknown };
  const using = isRecord(choice) ? usingOf(choice) : undefined;
  const action = isRecord(choice)
    ? state.scene.run(() => actionFor(state, choice.type, using))
    : "bad-choice";
  if (typeof action === "string")
    return {
      legal: false,
      code: action,
      message: state.scene.run(() => explainRefusal(action, state, choice, using)),
    };
  if (!action.isAimed && name === undefined) return action;
  const target = state.scene.seats.get(name);
  if (action.isAimed && target && action.targets.includes(target)) return aimedAt(action, target);
  return {
    legal: false,
    code: "bad-target",
    message: explainRefusal("bad-target", state, choice, using, action),
  };
}

export function requireLegal(state: BattleState, choice: Choice): Action {
  const verdict = judge(state, choice);
  if ("code" in verdict) throw new BattleError(verdict.code, verdict.message);
  return verdict;
}

/** To whom the combatant whose turn it is can do this, or else why to no one. `using` names an ability or an item. For use while the scene runs. */
export function actionFor(state: BattleState, type: Choice["type"], using = ""): Action | ChoiceRefusalCode {
  const { actor } = state.turns;
  if (!actor) return "battle-over";
  const canAct = actor.health > 0 && !actor.isStunned;
  if (type === "pass") return canAct ? "bad-choice" : unaimed(type);
  if (!canAct || state.settings.variation?.refuses(actor.combatant.side, type, using)) return "cannot-act";

  switch (type) {
    case "attack":
      return actor.traits.isSealed(ATTACK) ? "sealed" : withTargets(actor, type, undefined);
    case "ability":
      return abilityAction(actor, using);
    case "item":
      return itemAction(state, actor, using);
    case "flee":
      return !state.settings.canFlee
        ? "cannot-flee"
        : actor.traits.isSealed([type])
          ? "sealed"
          : unaimed(type);
    case "guard":
      return unaimed(type);
    default:
      return "bad-choice";
  }
}

const ATTACK = ["attack"];

function itemAction(state: BattleState, actor: Seat, name: string): Action | ChoiceRefusalCode {
  const { turns, scene, settings } = state;
  const { side } = actor.combatant;
  const isPromised = ({ actor, choice }: Plan) =>
    choice.type === "item" && choice.item === name && scene.seats.get(actor)?.combatant.side === side;
  const promised =
    turns instanceof PlannedRounds && turns.isPlanning ? turns.plans.filter(isPromised).length : 0;
  const item = state.countInBag(side, name) > promised && settings.consumables.get(name);
  if (!item) return "not-in-bag";
  return codeOf(actor.refusalOfItem(item)) ?? withTargets(actor, "item", item);
}

function codeOf(refusal: AbilityRefusal | undefined): ChoiceRefusalCode | undefined {
  if (!refusal) return undefined;
  return refusal.reason === "stunned" || refusal.reason === "no-ability" ? "cannot-act" : refusal.reason;
}

function abilityAction(actor: Seat, name: string): Action | ChoiceRefusalCode {
  const { character } = actor.combatant;
  const { abilities } = character;
  for (let index = 0; index < abilities.length; index++) {
    if (abilities[index].name !== name) continue;
    return codeOf(character.abilityRefusal(index)) ?? withTargets(actor, "ability", abilities[index]);
  }
  return "unknown-ability";
}

function withTargets(
  actor: Seat,
  type: Choice["type"],
  ability: Ability | undefined,
): Action | ChoiceRefusalCode {
  const kind = ability ? traitsOf(ability).target : "enemy";
  const targets = ability ? actor.reachOf(ability) : actor.reach(kind);
  const isAimed = kind === "enemy" || kind === "ally" || kind === "defeatedAlly";
  return targets.length > 0 ? { type, ability, targets, isAimed } : "bad-target";
}
