// Between the generator's numbers and the names that players and the model use.
import { Animal, Piece } from "@jungle/model";
import { animalOf, pieceOf, sideOf } from "./generator/pieces.js";

/** One of the two players. Player 1 moves first. */
export type Player = "player1" | "player2";

export const PLAYERS: readonly Player[] = ["player1", "player2"];
export const ANIMALS: readonly Animal[] = Object.values(Animal);

/** Each piece's letter: upper case for player 1. */
export const LETTERS = "RCDWPTLErcdwptle";

/** The piece that a letter stands for, or -1. Some programs write the leopard as J. */
export const parseLetter = (letter: string): number => LETTERS.indexOf({ J: "P", j: "p" }[letter] ?? letter);

export const animalName = (piece: number): Animal => ANIMALS[animalOf(piece)];

/** For messages: `player 1`. */
export const playerName = (side: number): string => `player ${side + 1}`;

export const toModelPiece = (piece: number): Piece => new Piece(PLAYERS[sideOf(piece)], animalName(piece));

export const fromModelPiece = (player: Player, animal: Animal): number =>
  pieceOf(PLAYERS.indexOf(player), ANIMALS.indexOf(animal));
