import { renderBoard, type Theme } from "@jungle/cli-symbols";
import { Animal, Board, Cell, CellType, Owner, Piece } from "@jungle/model";

const { rat, cat, dog, wolf, leopard, tiger, lion, elephant } = Animal;

/** Builds the starting board cell by cell, and draws it. `classicBoard()` gives the same board in one call. */
export function showBoard(print: (text: string) => void, theme: Theme): void {
  const land = new Cell(CellType.jungle);
  const water = new Cell(CellType.water);
  const [trap1, den1] = [new Cell(CellType.trap, Owner.player1), new Cell(CellType.den, Owner.player1)];
  const [trap2, den2] = [new Cell(CellType.trap, Owner.player2), new Cell(CellType.den, Owner.player2)];
  const one = (animal: Animal) => new Cell(CellType.jungle, Owner.player1, new Piece(Owner.player1, animal));
  const two = (animal: Animal) => new Cell(CellType.jungle, Owner.player2, new Piece(Owner.player2, animal));

  const board = Board.create([
    [one(lion), land, trap1, den1, trap1, land, one(tiger)],
    [land, one(dog), land, trap1, land, one(cat), land],
    [one(rat), land, one(leopard), land, one(wolf), land, one(elephant)],
    [land, water, water, land, water, water, land],
    [land, water, water, land, water, water, land],
    [land, water, water, land, water, water, land],
    [two(elephant), land, two(wolf), land, two(leopard), land, two(rat)],
    [land, two(cat), land, trap2, land, two(dog), land],
    [two(tiger), land, trap2, den2, trap2, land, two(lion)],
  ]);
  if (!board) throw new Error("The rows of a board must all have the same length.");

  print(renderBoard(board, { theme }));
  print(`\nThe first cell is ${board.grid[0][0]}`);
}
