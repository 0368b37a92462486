// What the resolver works with.

import type { EncounterMember } from "../battles/encounter.js";
import type { Blow } from "../battles/rules.js";
import type { CharacterEventData } from "../values/events.js";
import type { Seat } from "./seat.js";

/** Who or what brings a change about. */
export interface Cause {
  readonly actor: Seat | undefined;
  readonly by: "attack" | "ability" | "item" | "effect" | "trigger" | "other";
  readonly using: string | undefined;
}

export const NO_ONE: Cause = { actor: undefined, by: "other", using: undefined };

/** The dice at one place of one formula. */
export interface DiceTerm {
  readonly notation: string;
}

/** Where chance comes from. */
export interface Luck {
  roll(dice: DiceTerm): number;
  /** A chance of 1 or more is certain, and one of 0 or less never comes about. */
  happens(chance: number): boolean;
  /** One of so many, from 0, each as likely. */
  pick(count: number): number;
}

/** What happens to a character in a scene. */
export type SceneEvent =
  | CharacterEventData
  | { type: "missed" }
  | { type: "effectResisted"; effect: string }
  | { type: "absorbed"; effect: string; amount: number; left: number }
  | { type: "resourceChanged"; resource: string; amount: number; value: number }
  | { type: "triggered"; trigger: string }
  | { type: "redirected"; from: Seat }
  | { type: "joined" }
  // Only in a rehearsal: round the paying of a cost, and when a step has hit, with its amounts before any maximum.
  | { type: "paying"; isDone: boolean }
  | { type: "reached"; healing: readonly number[]; mana: readonly number[] };

/** What only the battle knows. */
export interface Host {
  readonly round: number;
  countInBag(side: "heroes" | "foes", item: string): number;
  changeBag(side: "heroes" | "foes", item: string, change: number): void;
  summon(side: "heroes" | "foes", member: EncounterMember, cause: Cause): void;
}

/** Hears all that happens in a scene, ahead of any listener, and must not act on a character. */
export interface Sink {
  acted(actor: Seat, cause: Cause, targets: readonly Seat[]): void;
  hear(seat: Seat, event: SceneEvent, cause: Cause, blow: Blow | undefined): void;
}
