import { captureFault, pathsFrom, strengthOf, terrainFault } from "./generator/movement.js";
import { moveFrom, moveTo } from "./generator/packed-move.js";
import { animalOf, ELEPHANT, LION, NO_PIECE, pieceOf, RAT, sideOf, TIGER } from "./generator/pieces.js";
import type { Position } from "./generator/position.js";
import { NO_SQUARE, squareName, WATER_BITS } from "./generator/squares.js";
import { ANIMALS, animalName, playerName } from "./names.js";
import { type MoveInput, type Refusal, readMove, refusal } from "./read-move.js";
import type { Rules } from "./rules.js";

/** The generator's move for what a player typed, or the rule that forbids it. */
export function judgeMove(position: Position, input: MoveInput): number | Refusal {
  const intent = readMove(input);
  if ("code" in intent) return intent;
  const { board, squares, side } = position;
  const named = intent.animal === undefined ? undefined : pieceOf(side, intent.animal);
  const { to, from = squares[named as number] } = intent;

  if (from === NO_SQUARE) return refusal("no-piece", `You have no ${animalName(named as number)} left.`);
  const piece = board[from];
  if (piece === NO_PIECE) return refusal("no-piece", `There is no piece on ${squareName(from)}.`);
  if (sideOf(piece) !== side) {
    const owner = `belongs to ${playerName(side ^ 1)}, and it is ${playerName(side)}'s turn`;
    return refusal("not-your-piece", `The ${animalName(piece)} on ${squareName(from)} ${owner}.`);
  }
  if (named !== undefined && named !== piece) {
    const found = `${squareName(from)} holds your ${animalName(piece)}`;
    return refusal("no-piece", `There is no ${animalName(named)} there: ${found}.`);
  }
  const move = position.moves().find((legal) => moveFrom(legal) === from && moveTo(legal) === to);
  return move ?? explain(position, piece, from, to);
}

/** The first rule that a move of one's own piece breaks. */
function explain({ rules, board, squares }: Position, piece: number, from: number, to: number): Refusal {
  const mover = `The ${animalName(piece)}`;
  const target = squareName(to);
  const path = pathsFrom(rules, piece, from).find((candidate) => candidate.to === to);
  if (!path) {
    const trip = `cannot go from ${squareName(from)} to ${target}`;
    return refusal("not-one-step", `${mover} ${trip}: it ${gait(rules, animalOf(piece))}.`);
  }

  const terrain = terrainFault(piece, to);
  if (terrain === "own-den") return refusal(terrain, `${mover} cannot enter ${target}: that is its own den.`);
  if (terrain) return refusal(terrain, `${mover} cannot enter the water on ${target}: only the rat swims.`);

  const rats = [sideOf(piece) ^ 1, ...(rules.ownRatBlocksJump ? [sideOf(piece)] : [])];
  const swimmer = rats.map((side) => squares[pieceOf(side, RAT)]).find((at) => WATER_BITS[at] & path.lake);
  if (swimmer !== undefined) {
    const cause = `the rat in the water on ${squareName(swimmer)} blocks the way`;
    return refusal("rat-blocks-jump", `${mover} cannot jump to ${target}: ${cause}.`);
  }

  const victim = board[to];
  const fault = captureFault(rules, piece, from, to, victim);
  const prey = `${animalName(victim)} on ${target}`;
  if (fault === "own-piece")
    return refusal(fault, `Your own ${prey} is in the way: a square holds one piece.`);
  const attack = `${mover} cannot take the ${prey}`;
  if (fault === "across-shore") {
    const rule = rules.ratCapturesAcrossShore ? "only a rat can be taken" : "no piece can be taken";
    return refusal(fault, `${attack}: ${rule} across the shore.`);
  }
  return refusal("outranked", `${attack}: ${pecking(rules, animalOf(piece))}.`);
}

function gait({ tigerJumpsSideways }: Rules, animal: number): string {
  const step = "moves one square up, down or sideways";
  if (animal === TIGER && !tigerJumpsSideways) return `${step}, or jumps a lake along a file`;
  return animal === LION || animal === TIGER ? `${step}, or jumps straight over a lake` : step;
}

function pecking(rules: Rules, animal: number): string {
  const trap = rules.ownTrapsWeaken ? "on a trap" : "on one of your traps";
  if (animal === ELEPHANT) return `an elephant takes a rat only ${trap}`;
  const order = ANIMALS.map((_, strength) => ANIMALS[strengthOf(rules, strength)]).join(" < ");
  return `a stronger animal can be taken only ${trap} (${order})`;
}
