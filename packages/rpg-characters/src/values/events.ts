import type { StatName } from "./stat.js";

/** Why an ability cannot be used. When several reasons hold, the first of these is given. */
export type AbilityRefusal = Readonly<
  | { reason: "no-ability"; index: number }
  | { reason: "stunned"; ability: string }
  | { reason: "sealed"; ability: string }
  | { reason: "cooldown"; ability: string; turnsLeft: number }
  | { reason: "not-enough-mana"; ability: string; manaCost: number; mana: number }
  | { reason: "cannot-pay"; ability: string; resource: string; cost: number; available: number }
  | { reason: "requirement"; ability: string }
>;

/**
 * Each kind of {@link CharacterEvent}, less the name of its character. Later releases may add types and fields.
 *
 * - `damaged` has its `amount` in full, whatever health was left, and `healed` what was really regained. `healthChanged` is
 *   any other change of health. Numbers are not rounded.
 * - `defeated` comes once as health drops to 0, after `damaged`, and again only after a revival.
 * - `unaffected` says that healing, an effect or experience met a defeated character.
 * - `experienceGained` comes before the `levels` that it gives, which lead to `level`.
 * - `abilityUsed` comes once the cost is paid, before the ability acts. `abilityReady` says that a cooldown has ended.
 */
export type CharacterEventData =
  | { type: "attackMade"; target: string }
  | { type: "attackRefused"; target: string; reason: "stunned" }
  | {
      type: "damaged";
      amount: number;
      health: number;
      attacker?: string | undefined;
      effect?: string | undefined;
    }
  | { type: "healed"; amount: number; health: number; effect?: string | undefined }
  | { type: "healthChanged"; health: number }
  | { type: "manaChanged"; amount: number; mana: number; effect?: string | undefined }
  | { type: "defeated" }
  | { type: "revived"; health: number; cause: "revive" | "levelUp" }
  | { type: "unaffected"; by: "healing" | "effect" | "experience" }
  | { type: "experienceGained"; points: number; levels: number; level: number }
  | { type: "levelGained"; level: number }
  | { type: "statChanged"; stat: StatName; from: number; to: number }
  | { type: "modifierAdded"; source: string; stat: StatName; flat: number; percent: number }
  | { type: "modifierRemoved"; source: string; stat: StatName; flat: number; percent: number }
  | { type: "equipped"; item: string; slot: string }
  | { type: "unequipped"; item: string; slot: string }
  // `turns` is `Infinity` for an effect that lasts until it is cured, which JSON writes as `null`.
  | { type: "effectApplied"; effect: string; turns: number; stacks: number; refreshed: boolean }
  | { type: "effectEnded"; effect: string; stacksLeft: number; cause: "expired" | "removed" | "defeated" }
  | { type: "abilityLearned"; ability: string; index: number }
  | { type: "abilityUsed"; ability: string; target: string }
  | ({ type: "abilityRefused" } & AbilityRefusal)
  | { type: "abilityReady"; ability: string }
  | { type: "turnEnded" };

/** The name of a kind of event. */
export type CharacterEventType = CharacterEventData["type"];

/**
 * What happened to the character named `character`, or what it did: frozen data that survives JSON.
 * `CharacterEvent<"damaged">` is one kind.
 */
export type CharacterEvent<Type extends CharacterEventType = CharacterEventType> = Readonly<
  Extract<CharacterEventData, { type: Type }> & { character: string }
>;

/** `defeated` is a signal that carries the character's name. Every other listener gets the event. */
export type CharacterListener<Type extends CharacterEventType> = Type extends "defeated"
  ? (characterName: string) => void
  : (event: CharacterEvent<Type>) => void;

/** What `on` and `onAny` take after the listener. */
export interface ListenerOptions {
  /** Says that the listener changes no character, as a screen or a log does. Copies and odds can then do without it. */
  readonly watchOnly?: boolean | undefined;
}

/** Each type of event, with the fields that its line of text cannot do without. */
export const EVENT_FIELDS: Readonly<Record<CharacterEventType, readonly string[]>> = {
  attackMade: ["target"],
  attackRefused: [],
  damaged: ["amount", "health"],
  healed: ["amount", "health"],
  healthChanged: [],
  manaChanged: ["amount", "mana"],
  defeated: [],
  revived: ["health"],
  unaffected: ["by"],
  experienceGained: ["points", "levels", "level"],
  levelGained: [],
  statChanged: [],
  modifierAdded: ["source", "stat", "flat", "percent"],
  modifierRemoved: ["source", "stat", "flat", "percent"],
  equipped: ["item", "slot"],
  unequipped: ["item", "slot"],
  effectApplied: ["effect", "turns", "stacks"],
  effectEnded: ["effect", "stacksLeft"],
  abilityLearned: [],
  abilityUsed: ["ability", "target"],
  abilityRefused: ["reason"],
  abilityReady: ["ability"],
  turnEnded: [],
};

export const EVENT_TYPES = /* @__PURE__ */ Object.keys(EVENT_FIELDS);
