import type { Animal } from "@jungle/model";
import type { Player } from "./names.js";
import type { Outcome } from "./outcome.js";
import type { Rules } from "./rules.js";
import type { RefusalCode } from "./rules-error.js";

/** Why a move cannot be played. Frozen, and plain data that JSON keeps. An optional field is there where it applies. */
export interface Refusal {
  readonly legal: false;
  readonly code: RefusalCode;
  /** A sentence for the player, which teaches the rule. `describeRefusal` gives it in other languages. */
  readonly message: string;
  /** Who tried to move. */
  readonly player?: Player;
  /** The animal that was to move. */
  readonly animal?: Animal;
  /** Where it was to start. */
  readonly from?: string;
  /** Where it was to go. */
  readonly to?: string;
  /** The animal in the way: on `to`, in the lake of a jump, or on `from` in place of the one named. */
  readonly otherAnimal?: Animal;
  /** Where `otherAnimal` stands. */
  readonly otherSquare?: string;
  /** The game's rules, where house rules have a say in the explanation. */
  readonly rules?: Rules;
  /** With `game-over`: how the game ended. */
  readonly outcome?: Outcome;
  /** With `unreadable-move`: the text that is no move. */
  readonly input?: string;
}

/** What a refusal is about. */
export type RefusalFields = Omit<Refusal, "legal" | "code" | "message">;
