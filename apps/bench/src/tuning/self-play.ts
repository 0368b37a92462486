// A process that plays the built engine against itself: self-play.ts FILE SAMPLES NODES SEED
import { writeFileSync } from "node:fs";
import { Engine } from "@jungle/engine";
import { Game } from "@jungle/rules";
import {
  canStand,
  formatFen,
  NO_PIECE,
  NO_SQUARE,
  parseFen,
  pieceOf,
  sideOf,
  TRAPS,
} from "@jungle/rules/position";
import { Dice } from "../dice.js";
import { logistic, POINTS_PER_LOGIT, sampleOf } from "./samples.js";

/** How much of a position's target comes from the next position's, the rest being its own search. */
const LAMBDA = 0.7;
const RANDOM_MOVE_CHANCE = 0.04;
/** A game that goes this long without a capture has shown what it had to show. */
const PATIENCE = 60;

interface Step {
  readonly fen: string;
  /** What the search expected for the side to move, from 0 to 1. */
  readonly points: number;
  readonly isQuiet: boolean;
  /** After a random move, the rest of the game says nothing about this position. */
  readonly wasFollowed: boolean;
}

const [file, ...numbers] = process.argv.slice(2);
const [wanted, nodes, seed] = numbers.map(Number);
const dice = new Dice(seed);
const engine = new Engine({ hashMb: 1 });
const samples: Uint8Array[] = [];
while (samples.length < wanted) samples.push(...playGame(opening()));
writeFileSync(file, Buffer.concat(samples));

/** Half of the games start as real ones do. The others lack some pieces, and have others moved. */
function opening(): Game {
  const setup = parseFen(new Game().fen());
  const { position } = setup;
  if (dice.fraction() < 0.5) {
    const losses = dice.int(0, 6);
    for (const side of [0, 1]) {
      for (let count = losses + dice.int(0, 1); count > 0; count--) {
        const piece = pieceOf(side, dice.int(0, 7));
        if (position.squares[piece] !== NO_SQUARE) position.remove(piece);
      }
    }
    for (let count = dice.int(0, 16); count > 0; count--) {
      const piece = dice.int(0, 15);
      const square = sideOf(piece) === 0 ? dice.int(0, 48) : dice.int(14, 62);
      if (position.squares[piece] === NO_SQUARE || position.board[square] !== NO_PIECE) continue;
      if (!canStand(piece, square)) continue;
      position.remove(piece);
      position.place(piece, square);
    }
  }
  const game = new Game({ fen: formatFen(setup) });
  for (let count = dice.int(2, 14); count > 0 && !game.outcome; count--) game.play(dice.pick(game.moves()));
  return game;
}

function playGame(game: Game): Uint8Array[] {
  const steps: Step[] = [];
  for (let calm = 0; !game.outcome && calm < PATIENCE; ) {
    const { move, score, forced } = engine.search(game, { nodes });
    const wasFollowed = forced !== undefined || dice.fraction() >= RANDOM_MOVE_CHANCE;
    steps.push({
      fen: game.fen(),
      points: logistic(score / POINTS_PER_LOGIT),
      isQuiet: !move.captured,
      wasFollowed,
    });
    if (forced && forced.plies <= 5) return label(steps, steps[steps.length - 1].points);
    calm = game.play(wasFollowed ? move : dice.pick(game.moves())).captured ? 0 : calm + 1;
  }
  const winner = game.outcome?.winner ?? "noOne";
  return label(steps, winner === "noOne" ? 0.5 : 1);
}

/** Works back from what the last mover got. Only positions that the search would ask about are kept. */
function label(steps: Step[], lastPoints: number): Uint8Array[] {
  let ahead = lastPoints;
  return steps.toReversed().flatMap(({ fen, points, isQuiet, wasFollowed }) => {
    const target = wasFollowed ? (1 - LAMBDA) * points + LAMBDA * ahead : points;
    ahead = 1 - target;
    const { position } = parseFen(fen);
    const isStormed = TRAPS.some((traps, side) =>
      traps.some((trap) => sideOf(position.board[trap]) === (side ^ 1)),
    );
    return isQuiet && !isStormed ? [sampleOf(position, target)] : [];
  });
}
