// Characters made from the content's classes: for an encounter, or to join a battle under way.

import {
  addStats,
  type Character,
  type CharacterClass,
  type ContentOptions,
  createCharacter,
  type EncounterMember,
  Mage,
  Rogue,
  Warrior,
} from "@rpg/characters";
import { type Cause, raiseToLevel, type Scene, type Seat } from "@rpg/characters/internal";
import { BattleError } from "./battle-error.js";
import { quote, requireWhole } from "./checks.js";
import type { Settings } from "./state.js";

export const MAX_SIDE = 1000;
export const MAX_LEVEL = 10_000;

export function classNamed(content: ContentOptions, title: string): CharacterClass {
  const found = [content.classes ?? {}, { Warrior, Mage, Rogue }].find((classes) =>
    Object.hasOwn(classes, title),
  );
  if (found) return (found as Record<string, CharacterClass>)[title];
  throw new BattleError("missing-content", `The class ${quote(title)} is not in the content.`);
}

/** `prepare` gets it before it gains its levels. */
export function characterOf(
  content: ContentOptions,
  { class: title, name = title, level = 1 }: EncounterMember,
  prepare?: (character: Character) => void,
): Character {
  const character = createCharacter(classNamed(content, title), name);
  prepare?.(character);
  return raiseToLevel(character, requireWhole(level, "level", 1, MAX_LEVEL));
}

/** If it has a namesake, it gets the next number. */
export function newcomer(
  scene: Scene,
  { content, variation }: Settings,
  side: "heroes" | "foes",
  member: EncounterMember,
  cause: Cause | undefined,
): Seat["combatant"] {
  if (scene[side].seats.length >= MAX_SIDE) {
    const summoner = cause
      ? ` ${cause.using} of ${cause.actor?.combatant.character.classTitle()} summons ${member.class} without end: give it a condition, such as "allies < 4".`
      : "";
    throw new BattleError(
      "limit-exceeded",
      `Too many ${side}, the fallen included: the limit is ${MAX_SIDE}.${summoner}`,
      { limit: MAX_SIDE },
    );
  }
  const character = characterOf(content, member, (made) => variation?.prepare(made, member, side));
  addStats(character, content.stats ?? {});
  let name = character.name;
  if (scene.seats.has(`${name} 1`)) name += " 1";
  for (let number = 2; scene.seats.has(name); number++) name = `${character.name} ${number}`;
  return { name, side, character, isGuarding: false };
}
