import type { Stat } from "./stat.js";

/** Why an ability cannot be used. When several reasons hold, the first of these is given. */
export type AbilityRefusal = Readonly<
  | { reason: "no-ability"; index: number }
  | { reason: "stunned"; ability: string }
  | { reason: "cooldown"; ability: string; turnsLeft: number }
  | { reason: "not-enough-mana"; ability: string; manaCost: number; mana: number }
>;

/** An event, less the name of its character. */
export type EventData =
  | { type: "attackMade"; target: string }
  | { type: "attackRefused"; target: string; reason: "stunned" }
  | { type: "damaged"; amount: number; health: number; attacker?: string; effect?: string }
  | { type: "healed"; amount: number; health: number; effect?: string }
  | { type: "healthChanged"; health: number }
  | { type: "manaChanged"; amount: number; mana: number; effect?: string }
  | { type: "defeated" }
  | { type: "revived"; health: number; cause: "revive" | "levelUp" }
  | { type: "unaffected"; by: "healing" | "effect" | "experience" }
  | { type: "experienceGained"; points: number; levels: number; level: number }
  | { type: "levelGained"; level: number }
  | { type: "statChanged"; stat: Stat; from: number; to: number }
  | { type: "modifierAdded"; source: string; stat: Stat; flat: number; percent: number }
  | { type: "modifierRemoved"; source: string; stat: Stat; flat: number; percent: number }
  | { type: "equipped"; item: string; slot: string }
  | { type: "unequipped"; item: string; slot: string }
  | { type: "effectApplied"; effect: string; turns: number; stacks: number; refreshed: boolean }
  | { type: "effectEnded"; effect: string; stacksLeft: number; cause: "expired" | "removed" | "defeated" }
  | { type: "abilityLearned"; ability: string; index: number }
  | { type: "abilityUsed"; ability: string; target: string }
  | ({ type: "abilityRefused" } & AbilityRefusal)
  | { type: "abilityReady"; ability: string }
  | { type: "turnEnded" };

/** The name of a kind of event. */
export type CharacterEventType = EventData["type"];

/**
 * What happened to the character named `character`, or what it did: frozen data that survives JSON.
 * `CharacterEvent<"damaged">` is one kind.
 */
export type CharacterEvent<Type extends CharacterEventType = CharacterEventType> = Readonly<
  Extract<EventData, { type: Type }> & { character: string }
>;

/** `defeated` is a signal that carries the character's name. Every other listener gets the event. */
export type CharacterListener<Type extends CharacterEventType> = Type extends "defeated"
  ? (characterName: string) => void
  : (event: CharacterEvent<Type>) => void;

export const EVENT_TYPES: Record<CharacterEventType, true> = {
  attackMade: true,
  attackRefused: true,
  damaged: true,
  healed: true,
  healthChanged: true,
  manaChanged: true,
  defeated: true,
  revived: true,
  unaffected: true,
  experienceGained: true,
  levelGained: true,
  statChanged: true,
  modifierAdded: true,
  modifierRemoved: true,
  equipped: true,
  unequipped: true,
  effectApplied: true,
  effectEnded: true,
  abilityLearned: true,
  abilityUsed: true,
  abilityRefused: true,
  abilityReady: true,
  turnEnded: true,
};
