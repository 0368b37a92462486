import { type Dice, DiceError, dice, type Face } from "@arena/dice";
import { LETTERS } from "../input.js";

const MAX_FACES = 60;

/** The rolls to make. */
export interface Throw {
  readonly texts: readonly string[];
  readonly seed: string;
}

/** Dice as they fell. */
export interface Fallen {
  readonly total: number;
  /** The first of them. */
  readonly faces: readonly Face[];
  readonly unshown: number;
}

/** Why a text was not rolled, and where in it the cause lies, if anywhere. */
export interface Fault extends Pick<DiceError, "message" | "offset" | "found"> {
  /** If so, they are dice, and may have chances all the same. */
  readonly wasRead: boolean;
}

/** What came of one text. A blank one has neither faces nor a fault. */
export interface Result {
  readonly text: string;
  readonly fallen?: Fallen;
  readonly fault?: Fault;
}

/** Each roll has a seed of its own, so that an edit of one leaves the others as they fell. */
export const seedOf = (seed: string, index: number): string => `${seed}/${LETTERS[index]}`;

/** Rolls each text. A faulty one spoils no other. */
export function rollAll({ texts, seed }: Throw): Result[] {
  return texts.map((text, index) => (text.trim() === "" ? { text } : rollOne(text, seedOf(seed, index))));
}

function rollOne(text: string, seed: string): Result {
  let read: Dice | undefined;
  try {
    read = dice(text);
    const roll = read.roll({ seed });
    const faces = roll.faces.slice(0, MAX_FACES);
    return { text, fallen: { total: roll.total, faces, unshown: roll.faces.length - faces.length } };
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    const { message, offset, found } = error;
    return { text, fault: { message, offset, found, wasRead: read !== undefined } };
  }
}
