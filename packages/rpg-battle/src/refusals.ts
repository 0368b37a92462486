import type { Ability, AbilityRefusal } from "@rpg/characters";
import type { Seat } from "@rpg/characters/internal";
import type { ChoiceRefusalCode } from "./battle-error.js";
import { isRecord, listed, quote } from "./checks.js";
import type { Action, Choice } from "./choices.js";
import type { BattleState } from "./state.js";

const FORMS =
  '{ type: "attack", target }, { type: "ability", ability, target }, { type: "item", item, target }, { type: "guard" } or { type: "flee" }';

/** Why a choice is refused, in words. `using` is the ability or the item that it names; `action` what it could reach. */
export function explainRefusal(
  code: ChoiceRefusalCode,
  state: BattleState,
  choice: Choice,
  using: string | undefined,
  action?: Action,
): string {
  if (!isRecord(choice)) return `A choice is ${FORMS}, not ${quote(choice)}.`;
  if (code === "battle-over") return "The battle is over.";
  const { name, side, character } = (state.turns.actor as Seat).combatant;
  switch (code) {
    case "bad-choice":
      return choice.type === "pass"
        ? `${name} can act. To do nothing, guard.`
        : `A choice is ${FORMS}. There is no type ${quote(choice.type)}.`;
    case "cannot-act":
      if (character.isAlive() && !character.isStunned()) return `${name} cannot use ${using} now.`;
      return `${name} is ${character.isAlive() ? "stunned" : "defeated"}, and can only pass.`;
    case "unknown-ability":
      return `${name} has no ability ${quote(using)}.`;
    case "not-enough-mana":
      return `${using} costs ${character.abilities.find((one) => one.name === using)?.manaCost} mana, and ${name} has ${character.mana}.`;
    case "cooldown": {
      const turns = character.cooldownOf(using as string);
      return `${name} can use ${using} again in ${turns} ${turns === 1 ? "turn" : "turns"}.`;
    }
    case "sealed":
      return `${name} is kept from using ${using ?? choice.type}.`;
    case "requirement":
      return `${name} does not meet what ${using} requires.`;
    case "cannot-pay": {
      const ability =
        character.abilities.find((one) => one.name === using) ??
        state.settings.consumables.get(using as string);
      const { resource, cost, available } = (ability as Ability).refusalFor(character) as AbilityRefusal & {
        reason: "cannot-pay";
      };
      return `${using} costs ${cost} ${resource}, and ${name} has ${available}${resource === "health" ? ", of which some must be left" : ""}.`;
    }
    case "not-in-bag":
      return state.countInBag(side, using as string) > 0
        ? `Each ${using} is already planned for this round.`
        : `The ${side} have no ${quote(using)}.`;
    case "cannot-flee":
      return "There is no fleeing from this battle.";
    case "bad-target":
      return `${using ?? `The choice "${choice.type}"`} ${faultOfTarget((choice as { target?: unknown }).target, action)}`;
  }
}

function faultOfTarget(target: unknown, action: Action | undefined): string {
  if (!action) return "has no one to reach.";
  if (!action.isAimed) return "takes no target.";
  const names = listed(action.targets.map(({ combatant }) => combatant.name));
  return `${target === undefined ? "needs a target" : `cannot be aimed at ${quote(target)}`}. Choose from: ${names}.`;
}
