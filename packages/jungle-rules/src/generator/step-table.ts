// Every move that each piece could make from each square, worked out once for a set of rules. A row holds up
// to four pairs and ends at a 0:
//
//   move       packed, with nothing yet in its `captured` bits
//   obstacles  bits 0-15: the pieces that it may not land on; from bit 17: the water that must be free of rats
//
// Bit 16 (NO_PIECE) is never set, so one AND tells whether a move is legal, be it a step, jump or capture.
import type { Rules } from "../rules.js";
import { canStand, captureFault, pathsFrom } from "./movement.js";
import { packMove } from "./packed-move.js";
import { PIECE_COUNT } from "./pieces.js";
import { SQUARE_COUNT } from "./squares.js";

export const LAKE_SHIFT = 17;
const ROW_LENGTH = 9;

export const rowOf = (piece: number, from: number): number => ((piece << 6) | from) * ROW_LENGTH;

/** At most 32 tables of 36 kB. */
const tables = new Map<string, Int32Array>();

export function stepTable(rules: Rules): Int32Array {
  const { dogOverWolf, elephantTakesRat, ratCapturesAcrossShore, tigerJumpsSideways, ownTrapsWeaken } = rules;
  const key = [
    dogOverWolf,
    elephantTakesRat,
    ratCapturesAcrossShore,
    tigerJumpsSideways,
    ownTrapsWeaken,
  ].join();
  const table = tables.get(key) ?? build(rules);
  tables.set(key, table);
  return table;
}

function build(rules: Rules): Int32Array {
  const table = new Int32Array(rowOf(PIECE_COUNT, 0));
  for (let piece = 0; piece < PIECE_COUNT; piece++) {
    for (let from = 0; from < SQUARE_COUNT; from++) {
      if (!canStand(piece, from)) continue;
      let at = rowOf(piece, from);
      for (const { to, lake } of pathsFrom(rules, piece, from)) {
        if (!canStand(piece, to)) continue;
        table[at++] = packMove(piece, from, to, 0);
        table[at++] = untakeable(rules, piece, from, to) | (lake << LAKE_SHIFT);
      }
    }
  }
  return table;
}

function untakeable(rules: Rules, piece: number, from: number, to: number): number {
  let pieces = 0;
  for (let victim = 0; victim < PIECE_COUNT; victim++) {
    if (captureFault(rules, piece, from, to, victim)) pieces |= 1 << victim;
  }
  return pieces;
}
