import { Animal } from "./animal.js";
import { Board } from "./board.js";
import { Cell } from "./cell.js";
import { CellType } from "./cell-type.js";
import { Owner } from "./owner.js";
import { Piece } from "./piece.js";

/** A new board set up for a game: 9 rows by 7 columns, with player 1 on rows 0 to 2. */
export function classicBoard(): Board {
  const land = new Cell(CellType.jungle);
  const water = new Cell(CellType.water);
  const river = [land, water, water, land, water, water, land];

  function camp(owner: Owner): Cell[][] {
    const trap = new Cell(CellType.trap, owner);
    const den = new Cell(CellType.den, owner);
    const home = (animal: Animal) => new Cell(CellType.jungle, owner, new Piece(owner, animal));
    return [
      [home(Animal.lion), land, trap, den, trap, land, home(Animal.tiger)],
      [land, home(Animal.dog), land, trap, land, home(Animal.cat), land],
      [home(Animal.rat), land, home(Animal.leopard), land, home(Animal.wolf), land, home(Animal.elephant)],
    ];
  }

  const halfTurn = (rows: Cell[][]) => rows.map((row) => row.toReversed()).toReversed();
  return Board.create([
    ...camp(Owner.player1),
    river,
    river,
    river,
    ...halfTurn(camp(Owner.player2)),
  ]) as Board;
}
