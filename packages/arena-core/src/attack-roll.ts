// The d20 that decides whether a blow lands.
import type { FighterState } from "./fighter.js";

/** A d20 that was rolled to hit. */
export interface AttackRoll {
  /** From 1 to 20. Of two dice, the one that counts. */
  readonly face: number;
  /** The attacker's bonus to hit. */
  readonly bonus: number;
  /** The defender's armour class. */
  readonly ac: number;
  /** Whether the face is that of one die, the higher of two or the lower. */
  readonly mode: "normal" | "advantage" | "disadvantage";
}

/** An attack roll before its die falls. */
export type D20Attack = Omit<AttackRoll, "face">;

export type Outcome = "miss" | "hit" | "critical";

type WithStats = Pick<FighterState, "d20Stats">;

export const FACES = 20;
export const DEFAULT_AC = 10;

/** In how many of the 400 falls of two d20 each mode gives a face of at most `face`. */
const FALLS_UP_TO = {
  normal: (face: number) => face * FACES,
  advantage: (face: number) => face ** 2,
  disadvantage: (face: number) => FACES ** 2 - (FACES - face) ** 2,
};

export function armourClassOf({ d20Stats }: WithStats): number {
  return d20Stats?.ac ?? DEFAULT_AC;
}

/** `undefined` for an attacker who rolls no d20. */
export function d20AttackOf({ d20Stats }: WithStats, defender: WithStats): D20Attack | undefined {
  if (d20Stats?.hit === undefined) return undefined;
  const { hit: bonus, advantage = false, disadvantage = false } = d20Stats;
  const mode = advantage === disadvantage ? "normal" : advantage ? "advantage" : "disadvantage";
  return { bonus, ac: armourClassOf(defender), mode };
}

export function outcomeOf({ bonus, ac }: D20Attack, face: number): Outcome {
  if (face === FACES) return "critical";
  return face > 1 && face + bonus >= ac ? "hit" : "miss";
}

/** The face that a random number from 0 up to 1 picks. */
export function faceAt({ mode }: D20Attack, point: number): number {
  let face = 1;
  while (face < FACES && FALLS_UP_TO[mode](face) <= point * FACES ** 2) face++;
  return face;
}

export function outcomeChances(attack: D20Attack): Record<Outcome, number> {
  const fallsUpTo = FALLS_UP_TO[attack.mode];
  const falls = { miss: 0, hit: 0, critical: 0 };
  for (let face = 1; face <= FACES; face++)
    falls[outcomeOf(attack, face)] += fallsUpTo(face) - fallsUpTo(face - 1);
  return {
    miss: falls.miss / FACES ** 2,
    hit: falls.hit / FACES ** 2,
    critical: falls.critical / FACES ** 2,
  };
}
