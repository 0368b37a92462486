import fc from "fast-check";
import { Game, presets } from "../src/index.js";

export const SQUARES = [..."123456789"].flatMap((rank) => [..."abcdefg"].map((file) => file + rank));

/** The FEN of pieces listed as in `"Rb4 ea4"`: a letter, upper case for player 1, then its square. */
export function fenOf(pieces, turn = "w") {
  const letters = Object.fromEntries(pieces.split(" ").map((piece) => [piece.slice(1), piece[0]]));
  const ranks = SQUARES.map((square) => letters[square] ?? ".")
    .join("")
    .match(/.{7}/g);
  return `${ranks
    .reverse()
    .join("/")
    .replace(/\.+/g, (gap) => gap.length)} ${turn}`;
}

/** A FEN's letter, for the other side. */
export const swapCase = (letter) => (letter < "a" ? letter.toLowerCase() : letter.toUpperCase());

export function played(moves, options = {}) {
  const game = new Game(options);
  for (const move of moves.split(" ")) game.play(move);
  return game;
}

export const anyRules = fc.record(
  Object.fromEntries(Object.keys(presets.standard).map((name) => [name, fc.boolean()])),
);

/** Pieces strewn over the board, where rats swim and captures, jumps and traps come up at once. */
export function anyFen(most = 16) {
  const squares = fc.shuffledSubarray(
    SQUARES.filter((square) => !/d[19]/.test(square)),
    { minLength: 61 },
  );
  const count = { minLength: 1, maxLength: Math.min(8, most >> 1) };
  const sides = [fc.subarray([..."RCDWPTLE"], count), fc.subarray([..."rcdwptle"], count)];
  return fc.tuple(squares, ...sides, fc.constantFrom("w", "b")).map(([shuffled, ours, theirs, turn]) => {
    const free = [...shuffled];
    const squareFor = (letter) =>
      free.splice(
        free.findIndex((square) => /r/i.test(letter) || !/[bcef][456]/.test(square)),
        1,
      );
    return fenOf([...ours, ...theirs].map((letter) => letter + squareFor(letter)).join(" "), turn);
  });
}

/** A game of random moves, from the start or from strewn pieces, under any rules. */
export const anyGame = fc
  .tuple(
    fc.option(anyFen(), { nil: undefined }),
    anyRules,
    fc.array(fc.nat(), { maxLength: 60, size: "max" }),
  )
  .map(([fen, rules, choices]) => {
    const game = new Game({ fen, rules });
    for (const choice of choices) {
      const moves = game.moves();
      if (moves.length > 0) game.play(moves[choice % moves.length]);
    }
    return game;
  });

/** All that can be seen of a game. */
export function stateOf(game) {
  const { startFen, rules, turn, outcome, history } = game;
  return { startFen, rules, turn, outcome, history, fen: game.fen(), moves: game.moves() };
}

export function errorOf(work) {
  try {
    work();
  } catch (error) {
    return { name: error.name, code: error.code, message: error.message, line: error.line };
  }
  return undefined;
}

/** A record's moves, on one line. */
export const movesOf = (text) => text.split("\n\n")[1].trim().replaceAll("\n", " ");
