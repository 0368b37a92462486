// What a language must be able to say, and the choice of a sentence, which is the same in all of them.
import type { Animal } from "@jungle/model";
import { strengthOf } from "../generator/movement.js";
import { parseSquare } from "../generator/squares.js";
import type { Move } from "../move.js";
import { ANIMALS, type Player } from "../names.js";
import type { DrawReason, Outcome, WinReason } from "../outcome.js";
import type { RefusalFields } from "../refusal.js";
import { CAPTURE_CLOCK_LIMIT, type Rules } from "../rules.js";
import type { RefusalCode } from "../rules-error.js";

/** A refusal's code, or a case of one that has a sentence of its own. */
export type Cause = RefusalCode | "off-board" | "animal-gone" | "wrong-animal";

/** How an animal moves under a game's rules. */
export type Gait = "steps" | "jumps" | "jumps-along-files";

export interface Phrases {
  readonly animals: Readonly<Record<Animal, string>>;
  /** What stands between the animal and the square of a move such as `rat g4`. */
  readonly space: string;
  move(move: Move): string;
  /** The players are given by their numbers. */
  wins(winner: number, loser: number): Record<WinReason, string>;
  /** `plies` is how many without a capture draw. */
  draws(plies: number): Record<DrawReason, string>;
  /** Each reads only the fields that a refusal of its cause has. */
  readonly refusals: Readonly<Record<Cause, (fields: Required<RefusalFields>) => string>>;
}

export function causeOf(code: RefusalCode, { from, to, otherAnimal }: RefusalFields): Cause {
  if (code === "unreadable-move" && to !== undefined) return "off-board";
  if (code === "no-piece" && from === undefined) return "animal-gone";
  return code === "no-piece" && otherAnimal !== undefined ? "wrong-animal" : code;
}

export function sayRefusal(phrases: Phrases, code: RefusalCode, fields: RefusalFields): string {
  return phrases.refusals[causeOf(code, fields)](fields as Required<RefusalFields>);
}

export function sayOutcome(phrases: Phrases, { winner, reason }: Outcome): string {
  if (winner === "noOne") return phrases.draws(CAPTURE_CLOCK_LIMIT)[reason as DrawReason];
  return phrases.wins(numberOf(winner), opponentNumberOf(winner))[reason as WinReason];
}

export const numberOf = (player: Player): number => (player === "player1" ? 1 : 2);
export const opponentNumberOf = (player: Player): number => 3 - numberOf(player);

/** The first of a move's squares that the board lacks. */
export const straySquare = ({ from, to }: RefusalFields): string | undefined =>
  [from, to].find((name) => name !== undefined && parseSquare(name) === undefined);

export function gaitOf(animal: Animal, { tigerJumpsSideways }: Rules): Gait {
  if (animal === "tiger" && !tigerJumpsSideways) return "jumps-along-files";
  return animal === "lion" || animal === "tiger" ? "jumps" : "steps";
}

/** The animals from the weakest, as in `rat < cat < …`. */
export function rankOrder(names: Phrases["animals"], rules: Rules): string {
  return ANIMALS.map((_, strength) => names[ANIMALS[strengthOf(rules, strength)]]).join(" < ");
}
