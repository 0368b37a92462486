// How animals move and take. The generator's tables and the explanations of illegal moves both come from here.
import type { Rules } from "../rules.js";
import { animalOf, DOG, ELEPHANT, LION, RAT, sideOf, TIGER, WOLF } from "./pieces.js";
import { DENS, FILES, fileOf, isWater, RANKS, rankOf, TRAPS, WATER_BITS } from "./squares.js";

export interface Path {
  readonly to: number;
  /** The water squares that it crosses, as `WATER_BITS`: none for a step. */
  readonly lake: number;
}

const DIRECTIONS = [
  [0, 1],
  [-1, 0],
  [1, 0],
  [0, -1],
];

/** The steps and jumps that start on a square, before `terrainFault` and the other pieces have their say. */
export function pathsFrom(rules: Rules, piece: number, from: number): Path[] {
  const animal = animalOf(piece);
  return DIRECTIONS.flatMap(([across, up]) => {
    const [file, rank] = [fileOf(from) + across, rankOf(from) + up];
    if (file < 0 || file >= FILES || rank < 0 || rank >= RANKS) return [];
    const step = { to: rank * FILES + file, lake: 0 };
    const jumps = animal === LION || (animal === TIGER && (across === 0 || rules.tigerJumpsSideways));
    if (!jumps || !isWater(step.to)) return [step];
    const jump = { ...step };
    for (; isWater(jump.to); jump.to += up * FILES + across) jump.lake |= WATER_BITS[jump.to];
    return [step, jump];
  });
}

/** Why a piece may never stand on a square, if it may not. */
export function terrainFault(piece: number, square: number): "own-den" | "only-rat-swims" | undefined {
  if (square === DENS[sideOf(piece)]) return "own-den";
  if (isWater(square) && animalOf(piece) !== RAT) return "only-rat-swims";
  return undefined;
}

/** Whether a piece can stand on a square: not in its own den, nor in the water unless it is a rat. */
export function canStand(piece: number, square: number): boolean {
  return terrainFault(piece, square) === undefined;
}

/** Why a piece that reaches `to` may not take the `victim` there, if it may not. */
export function captureFault(
  rules: Rules,
  piece: number,
  from: number,
  to: number,
  victim: number,
): "own-piece" | "across-shore" | "outranked" | undefined {
  const side = sideOf(piece);
  const [hunter, prey] = [animalOf(piece), animalOf(victim)];
  if (sideOf(victim) === side) return "own-piece";
  if (isWater(from) !== isWater(to)) {
    return rules.ratCapturesAcrossShore && prey === RAT ? undefined : "across-shore";
  }
  const trapped = TRAPS[side].includes(to) || (rules.ownTrapsWeaken && TRAPS[side ^ 1].includes(to));
  return trapped || overpowers(rules, hunter, prey) ? undefined : "outranked";
}

/** An animal's place in the order of strength under these rules, from 0 (the rat) to 7 (the elephant). */
export function strengthOf(rules: Rules, animal: number): number {
  return rules.dogOverWolf && (animal === DOG || animal === WOLF) ? DOG + WOLF - animal : animal;
}

function overpowers(rules: Rules, hunter: number, prey: number): boolean {
  if (hunter === RAT && prey === ELEPHANT) return true;
  if (hunter === ELEPHANT && prey === RAT) return rules.elephantTakesRat;
  return strengthOf(rules, hunter) >= strengthOf(rules, prey);
}
