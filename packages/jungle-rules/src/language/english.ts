import { Animal } from "@jungle/model";
import { quote } from "../rules-error.js";
import {
  gaitOf,
  numberOf,
  opponentNumberOf,
  type Phrases,
  rankOrder,
  sayOutcome,
  straySquare,
} from "./phrases.js";

const JUMPS = {
  steps: "",
  jumps: ", or jumps straight over a lake",
  "jumps-along-files": ", or jumps a lake along a file",
};

export const ENGLISH: Phrases = {
  animals: Animal,
  space: " ",

  move({ animal, from, to, captured, jumped, enteredDen }) {
    const feat = captured ? ` and takes the ${captured}` : enteredDen ? " and enters the den" : "";
    return `The ${animal} ${jumped ? "jumps" : "goes"} from ${from} to ${to}${feat}.`;
  },

  wins: (winner, loser) => ({
    den: `Player ${winner} wins by entering the den.`,
    "no-pieces": `Player ${winner} wins: player ${loser} has no piece left.`,
    "no-moves": `Player ${winner} wins: player ${loser} cannot move.`,
    resignation: `Player ${winner} wins: player ${loser} resigned.`,
    timeout: `Player ${winner} wins: player ${loser} ran out of time.`,
    abandonment: `Player ${winner} wins: player ${loser} left the game.`,
    adjudication: `Player ${winner} wins by adjudication.`,
  }),

  draws: (plies) => ({
    "no-moves": "Draw: the player to move is stuck.",
    repetition: "Draw: the same position came up three times.",
    "capture-clock": `Draw: ${plies} plies went by without a capture.`,
    agreement: "Draw by agreement.",
    timeout: "Draw: time ran out.",
    abandonment: "Draw: the game was abandoned.",
    adjudication: "Draw by adjudication.",
  }),

  refusals: {
    "unreadable-move": ({ input }) => notAMove(input === undefined ? "This" : quote(input)),
    "off-board": (fields) => offBoard(straySquare(fields)),
    "game-over": ({ outcome }) => `The game is over. ${sayOutcome(ENGLISH, outcome)}`,
    "animal-gone": ({ animal }) => `You have no ${animal} left.`,
    "no-piece": ({ from }) => `There is no piece on ${from}.`,
    "wrong-animal": ({ animal, from, otherAnimal }) =>
      `There is no ${animal} there: ${from} holds your ${otherAnimal}.`,
    "not-your-piece": ({ player, animal, from }) =>
      `The ${animal} on ${from} belongs to player ${opponentNumberOf(player)}, and it is player ${numberOf(player)}'s turn.`,
    "not-one-step": ({ animal, from, to, rules }) =>
      `The ${animal} cannot go from ${from} to ${to}: it moves one square up, down or sideways${JUMPS[gaitOf(animal, rules)]}.`,
    "own-den": ({ animal, to }) => `The ${animal} cannot enter ${to}: that is its own den.`,
    "only-rat-swims": ({ animal, to }) =>
      `The ${animal} cannot enter the water on ${to}: only the rat swims.`,
    "rat-blocks-jump": ({ animal, to, otherSquare }) =>
      `The ${animal} cannot jump to ${to}: the rat in the water on ${otherSquare} blocks the way.`,
    "own-piece": ({ to, otherAnimal }) =>
      `Your own ${otherAnimal} on ${to} is in the way: a square holds one piece.`,
    "across-shore"({ animal, to, otherAnimal, rules }) {
      const prey = rules.ratCapturesAcrossShore ? "only a rat" : "no piece";
      return `The ${animal} cannot take the ${otherAnimal} on ${to}: ${prey} can be taken across the shore.`;
    },
    outranked({ animal, to, otherAnimal, rules }) {
      const trap = rules.ownTrapsWeaken ? "on a trap" : "on one of your traps";
      const rule =
        animal === "elephant"
          ? `an elephant takes a rat only ${trap}`
          : `a stronger animal can be taken only ${trap} (${rankOrder(Animal, rules)})`;
      return `The ${animal} cannot take the ${otherAnimal} on ${to}: ${rule}.`;
    },
  },
};

export function notAMove(subject: string): string {
  return `${subject} is not a move. Give two squares (g3g4), or an animal and a square (rat g4, Rg4).`;
}

export function offBoard(name: unknown): string {
  return `There is no square ${quote(name)}: files go from a to g, and ranks from 1 to 9.`;
}
