import { describeScore, MAX_LEVEL } from "@jungle/engine";
import type { Words } from "./words.js";

export const ENGLISH: Words = {
  player: (number) => `Player ${number}`,
  labelled: (label, text) => `${label}: ${text}`,
  toMove: (name, symbol) => `${name} (${symbol}) to move.`,
  score: describeScore,

  welcome: 'Type a move such as g3g4 or "rat g4", or "help".',
  afterTheEnd: "You can still type review, save, undo, new or quit.",
  gameOver: "The game is over.",
  noHistory: "No move has been played.",
  noMoveWith: (piece) => `You have no move with ${piece}.`,
  hint: (move, clause, score) => `Hint: ${move}, ${clause} (${score}).`,
  bestLines: (depth) => `The best lines at depth ${depth}, scored for the player to move:`,
  level: (level, highest) => `The engine plays at level ${level} of ${highest}.`,
  savedTo: (path) => `Saved to ${path}.`,

  reviewing: (plies) => `Reviewing ${plies} ${plies === 1 ? "ply" : "plies"}...`,
  fault: (fault, loses) => `${fault}${loses ? `, loses the ${loses}` : ""}; better is `,
  positionBefore: (move) => `The position before ${move}:`,
  progress: (ply, lastPly) => `Ply ${ply} of ${lastPly}`,

  line: (number) => `Line ${number}`,
  takesNothing: (action) => `Nothing goes after "${action}".`,
  seeHelp: 'Type "help" for all that you can do.',
  nothingToUndo: "There is no move to take back.",
  nothingToRedo: "There is no move to play again.",
  nothingToReview: "There is no move to review.",
  engineRefusesDraw: "The engine plays on until the rules end the game.",
  noEngine: "Two people are playing. To play the engine, start with --vs engine.",

  help: {
    move: "Move. Enter the enemy den to win",
    moves: "List the legal moves, or show one piece's",
    history: "List the moves so far",
    hint: "Ask the engine, at full strength",
    analyse: "Show the engine's best lines",
    review: "List the faults so far, with the board at each blunder",
    undo: "Take back a result, or a move and the engine's answer",
    redo: "Play it again",
    board: "Show the board again",
    flip: "Turn the board round",
    fen: "Print the position",
    save: "Keep the game, under a name of your choice",
    "save!": "Save it over another file",
    draw: "End the game in a draw that both people agree to",
    resign: "Give the game up",
    level: `Show or set the engine's strength, from 1 to ${MAX_LEVEL}`,
    new: "Start another game; an unfinished one stays saved",
    help: "Show this list",
    quit: "Leave; an unfinished game stays saved",
  },
  ranks: "From the weakest: Rat, Cat, Dog, Wolf, leoPard, Tiger, Lion, Elephant.",
  ratTakesElephant: "The rat takes the elephant.",
  characters: (animals) =>
    `In characters: ${animals}. 河 is water, 阱 a trap and 穴 a den. A move may be 鼠g4.`,
};
