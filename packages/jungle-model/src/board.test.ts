import { inspect, isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { Board, Cell, classicBoard, Piece } from "./index.js";

const land = new Cell("jungle");
const rat = new Piece("player1", "rat");
const coded = (code) => expect.objectContaining({ code });

describe("Board.create", () => {
  test("takes any rectangle", () => {
    expect(Board.create([[land, land, land]])).toMatchObject({ nbRows: 1, nbColumns: 3 });
  });

  test.each([[[]], [[[]]], [[[land], []]], [[[land], [land, land]]]])(
    "gives undefined for grid %#",
    (grid) => {
      expect(Board.create(grid)).toBeUndefined();
    },
  );

  test("copies the grid", () => {
    const grid = [[land]];
    const board = Board.create(grid);
    grid[0][0] = new Cell("water");
    expect(board.grid).toEqual([[land]]);
  });

  test("names what is not a cell, holes included", () => {
    expect(() => Board.create([[land, "water"]])).toThrow('Row 0, column 1 holds "water", not a cell.');
    expect(() => Board.create([new Array(2)])).toThrow("Row 0, column 0 holds undefined");
    expect(() => Board.create(new Array(2))).toThrow(coded("invalid-argument"));
    expect(() => Board.create(undefined)).toThrow(coded("invalid-argument"));
  });

  test("refuses more than a million cells", () => {
    expect(() => Board.create(Array(1001).fill(Array(1000).fill(land)))).toThrow(coded("limit-exceeded"));
  });

  test("reads back a board's JSON", () => {
    const { grid } = JSON.parse(JSON.stringify(classicBoard()));
    expect(Board.create(grid).grid).toStrictEqual(classicBoard().grid);
  });
});

describe("changing a board", () => {
  test("a piece moves, and each cell keeps its terrain and owner", () => {
    const board = classicBoard();
    board.insert(board.removePiece(0, 0), 8, 3);
    expect([`${board.grid[0][0]}`, `${board.grid[8][3]}`]).toEqual([
      "ø on .jungle, 1",
      "[1:lion] on .den, 2",
    ]);
  });

  test.each([
    ["occupied", (board) => board.insert(rat, 0, 0)],
    ["empty", (board) => board.removePiece(4, 3)],
    ["off-board", (board) => board.insert(rat, 9, 0)],
    ["off-board", (board) => board.insert(rat, 0, -1)],
    ["off-board", (board) => board.removePiece(0.5, 0)],
    ["off-board", (board) => board.removePiece(0, "length")],
    ["invalid-argument", (board) => board.insert(undefined, 4, 3)],
    ["invalid-argument", (board) => board.countPieces("player3")],
  ])("%s leaves it as it was", (code, call) => {
    const board = classicBoard();
    expect(() => call(board)).toThrow(coded(code));
    expect(board.grid).toEqual(classicBoard().grid);
  });

  test("is not possible from outside, even after a move", () => {
    const board = classicBoard();
    board.removePiece(0, 0);
    expect(() => board.grid[0].fill(land)).toThrow(TypeError);
    expect(() => board.grid.pop()).toThrow(TypeError);
    expect(() => Object.assign(board, { nbRows: 1 })).toThrow(TypeError);
    expect(() => Object.assign(board, { grid: [] })).toThrow(TypeError);
  });

  test("does not reach its clone", () => {
    const board = classicBoard();
    const clone = board.clone();
    board.removePiece(0, 0);
    expect([board.countPieces(), board.countPieces("player1"), board.countPieces("player2")]).toEqual([
      15, 7, 8,
    ]);
    expect(clone.countPieces()).toBe(16);
  });
});

test("squares are named from player 1's left", () => {
  const board = classicBoard();
  expect([board.squareName(0, 6), board.squareName(2, 0), board.squareName(8, 3)]).toEqual([
    "a1",
    "g3",
    "d9",
  ]);
  const wide = Board.create([Array(28).fill(land)]);
  expect([2, 1, 0].map((column) => wide.squareName(0, column))).toEqual(["z1", "aa1", "ab1"]);
});

test("locate is the inverse of squareName", () => {
  expect(classicBoard().locate(" G3 ")).toEqual([2, 0]);
  const wide = Board.create(Array(11).fill(Array(60).fill(land)));
  const places = wide.grid.flatMap((cells, row) => cells.map((_, column) => [row, column]));
  expect(places.map((place) => wide.locate(wide.squareName(...place)))).toEqual(places);
});

test.each(["h1", "a10", "a0", "aa1", "3g", ""])("%j is off the classic board", (square) => {
  const message = `"${square}" is off the board: squares go from a1 to g9.`;
  expect(() => classicBoard().locate(square)).toThrow(
    expect.objectContaining({ code: "off-board", message }),
  );
});

test("on the classic board, dens, traps and starting cells have an owner", () => {
  const owners = classicBoard().grid.map((row) => row.map((cell) => `${cell}`.at(-1)).join(""));
  expect(owners.join(" ")).toBe("1x111x1 x1x1x1x 1x1x1x1 xxxxxxx xxxxxxx xxxxxxx 2x2x2x2 x2x2x2x 2x222x2");
});

test("deep equality goes by the cells, however they came about", () => {
  const [board, other] = [classicBoard(), classicBoard()];
  const lion = board.removePiece(0, 0);
  expect(board).not.toEqual(other);
  expect(isDeepStrictEqual(board, other)).toBe(false);
  board.insert(lion, 0, 0);
  expect(board).toEqual(other);
  expect(isDeepStrictEqual(board, other)).toBe(true);
});

test("a board prints its cells, and logs its pieces", () => {
  const [water, den] = [new Cell("water"), new Cell("den", "player1", new Piece("player2", "tiger"))];
  const board = Board.create([
    [water, den],
    [water, water],
  ]);
  expect(`${board}`).toBe("ø on .water, x | [2:tiger] on .den, 1\nø on .water, x | ø on .water, x");
  expect(inspect(board)).toBe("Board(2 by 2, a1 [2:tiger])");
});
