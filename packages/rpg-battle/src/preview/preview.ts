import { type Luck, overridesAny, type Seat } from "@rpg/characters/internal";
import { type Battle, stateInPlay } from "../battle.js";
import { type Action, type Choice, requireLegal } from "../choices.js";
import { SeededLuck } from "../luck.js";
import type { BattleState } from "../state.js";
import { EveryWay } from "./every-way.js";
import { PreviewSink, type TargetPreview } from "./preview-sink.js";

const MAX_WAYS = 20_000;
const PLAYS_OF_ESTIMATE = 2000;

/**
 * What a legal choice would do to each of its targets, and then to anyone else. The resolver plays it, with the triggers
 * that answer, for every way that luck can go, and nothing is drawn or changed. It calls no listener and no override,
 * which could act beyond the battle. Where an override has a part in the choice, the figures are marked `isEstimate`.
 * @throws {@link BattleError} as `play` does.
 */
export function previewChoice(battle: Battle, choice: Choice): TargetPreview[] {
  const state = stateInPlay(battle);
  const action = requireLegal(state, choice);
  // One target at a time, the ways add up where they would multiply.
  const apart = action.targets.map((target) => previewOn(state, action, [target], action.targets.length > 1));
  const previews = apart.every((ofOne) => ofOne !== undefined)
    ? apart.flat()
    : (previewOn(state, action, action.targets, false) ?? []);
  return meetsOverride(state, action, previews)
    ? previews.map((preview) => Object.freeze({ ...preview, isEstimate: true }))
    : previews;
}

/** Whether playing the action would call a method that a user has overridden, where its rehearsal called the usual one. */
function meetsOverride(
  { scene, turns }: BattleState,
  { type, ability }: Action,
  previews: TargetPreview[],
): boolean {
  const { character } = (turns.actor as Seat).combatant;
  if (ability && overridesAny(ability, ["use"])) return true;
  if (type !== "item" && previews.length > 0 && overridesAny(character, [ability ? "useAbility" : "attack"]))
    return true;
  return previews.some(({ target, damage, healing, reviveChance, effects, cures }) => {
    const methods = [
      damage && "takeDamage",
      healing && "heal",
      reviveChance > 0 && "revive",
      Object.keys(effects).length > 0 && "applyEffect",
      Object.keys(cures).length > 0 && "removeEffect",
    ].filter((method) => typeof method === "string");
    const seat = scene.seats.get(target);
    return seat !== undefined && overridesAny(seat.combatant.character, methods);
  });
}

/** `isPart`: there are other targets. Then it gives `undefined` if what becomes of this one can depend on them. */
function previewOn(
  state: BattleState,
  { type, ability }: Action,
  targets: readonly Seat[],
  isPart: boolean,
): TargetPreview[] | undefined {
  const { scene, turns, bags } = state;
  const actor = turns.actor as Seat;
  const cause = { actor, by: type === "item" ? "item" : "ability", using: ability?.name } as const;
  const names = targets.map(({ combatant }) => combatant.name);
  const rehearse = (luck: Luck, sink: PreviewSink) => {
    try {
      return scene.run(() => scene.rehearse(actor, ability, cause, targets, sink), luck) || !isPart;
    } finally {
      state.bags = bags;
    }
  };

  const [everyWay, exact] = [new EveryWay(), new PreviewSink(names)];
  for (let ways = 1; ways <= MAX_WAYS; ways++) {
    if (!rehearse(everyWay, exact)) return undefined;
    if (everyWay.breadth > MAX_WAYS) break;
    exact.count(everyWay.chance);
    if (!everyWay.moveOn()) return exact.previews(false);
  }

  const [luck, estimate] = [new SeededLuck({ seed: "preview", draws: 0 }), new PreviewSink(names)];
  for (let plays = 0; plays < PLAYS_OF_ESTIMATE; plays++) {
    if (!rehearse(luck, estimate)) return undefined;
    estimate.count(1 / PLAYS_OF_ESTIMATE);
  }
  return estimate.previews(true);
}
