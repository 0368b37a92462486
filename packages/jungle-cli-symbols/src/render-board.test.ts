import { Animal, Board, Cell, CellType, classicBoard, Owner, Piece } from "@jungle/model";
import fc from "fast-check";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { renderBoard } from "./index.js";

const CAMP_1 = [
  "🌿🦁🟡  🌿      🪤      🪹      🪤      🌿      🌿🐯🟡",
  "🌿      🌿🐶🟡  🌿      🪤      🌿      🌿🐱🟡  🌿",
  "🌿🐭🟡  🌿      🌿🐆🟡  🌿      🌿🐺🟡  🌿      🌿🐘🟡",
];
const RIVER = "🌿      💧      💧      🌿      💧      💧      🌿";
const CAMP_2 = [
  "🌿🐘🔴  🌿      🌿🐺🔴  🌿      🌿🐆🔴  🌿      🌿🐭🔴",
  "🌿      🌿🐱🔴  🌿      🪤      🌿      🌿🐶🔴  🌿",
  "🌿🐯🔴  🌿      🪤      🪹      🪤      🌿      🌿🦁🔴",
];

const lines = (board, options) => renderBoard(board, options).split("\n");

test("the starting board", () => {
  expect(lines(classicBoard())).toEqual([...CAMP_1, RIVER, RIVER, RIVER, ...CAMP_2]);
});

test("a board with a fourth row of water", () => {
  const { grid } = classicBoard();
  const tall = Board.create(grid.toSpliced(3, 0, grid[3]));
  expect(lines(tall)).toEqual([...CAMP_1, RIVER, RIVER, RIVER, RIVER, ...CAMP_2]);
  expect(lines(tall, { theme: "ascii", coordinates: true }).slice(-3)).toEqual([
    " 9  .    .C2  .    #    .    .D2  .",
    "10  .T2  .    #    @    #    .    .L2",
    "    g    f    e    d    c    b    a",
  ]);
});

test("the colour is that of the piece, not of the cell", () => {
  const board = Board.create([[new Cell("den", "player1", new Piece("player2", "tiger"))]]);
  expect([renderBoard(board), renderBoard(board, { theme: "ascii" })]).toEqual(["🪹🐯🔴", "@T2"]);
});

test("from player 1's seat, with coordinates and marks", () => {
  const options = {
    theme: "ascii",
    seat: "player1",
    coordinates: true,
    lastMove: { from: "a8", to: "a7" },
    destinations: ["g4", "a8"],
  };
  expect(lines(classicBoard(), options)).toEqual([
    "9  .L2  .    #    @    #    .    .T2",
    "8 (.  ) .D2  .    #    .    .C2  .",
    "7 [.R2] .    .P2  .    .W2  .    .E2",
    "6  .    ~    ~    .    ~    ~    .",
    "5  .    ~    ~    .    ~    ~    .",
    "4  .    ~    ~    .    ~    ~   (.  )",
    "3  .E1  .    .W1  .    .P1  .    .R1",
    "2  .    .C1  .    #    .    .D1  .",
    "1  .T1  .    #    @    #    .    .L1",
    "   a    b    c    d    e    f    g",
  ]);
});

test("in Chinese characters, a digit tells the sides apart", () => {
  const drawn = lines(classicBoard(), { theme: "chinese", seat: "player1", coordinates: true });
  expect([drawn[0], drawn[3], drawn[8], drawn[9]]).toEqual([
    "9  ．狮２  ．      阱      穴      阱      ．      ．虎２",
    "6  ．      河      河      ．      河      河      ．",
    "1  ．虎１  ．      阱      穴      阱      ．      ．狮１",
    "   a       b       c       d       e       f       g",
  ]);
});

test("marks in the emoji theme shift every row alike", () => {
  expect(lines(classicBoard(), { lastMove: { from: "g2", to: "g1" } }).slice(0, 3)).toEqual([
    "[🌿🦁🟡] 🌿      🪤      🪹      🪤      🌿      🌿🐯🟡",
    "[🌿    ] 🌿🐶🟡  🌿      🪤      🌿      🌿🐱🟡  🌿",
    ` ${CAMP_1[2]}`,
  ]);
});

test("whatever cells come before it, a column starts at the same place on screen", () => {
  const member = (set) => fc.constantFrom(...Object.values(set));
  const piece = fc.option(fc.record({ owner: member(Owner), animal: member(Animal) }), { nil: undefined });
  const cell = fc.record({ cellType: member(CellType), piece });
  fc.assert(
    fc.property(fc.array(cell, { maxLength: 8 }), (cells) => {
      const board = Board.create([[...cells, new Cell("water")]]);
      expect(stringWidth(renderBoard(board))).toBe(8 * cells.length + 2);
      for (const ambiguousIsNarrow of [true, false]) {
        expect(stringWidth(renderBoard(board, { theme: "chinese" }), { ambiguousIsNarrow })).toBe(
          8 * cells.length + 2,
        );
      }
      expect(renderBoard(board, { theme: "ascii" })).toMatch(new RegExp(`^[ -~]{${5 * cells.length}}~$`));
    }),
  );
});

test.each([
  [{ theme: "neon" }, "invalid-argument"],
  [{ seat: "noOne" }, "invalid-argument"],
  [{ theme: null }, "invalid-argument"],
  [{ coordinates: "yes" }, "invalid-argument"],
  [{ lastMove: "g3g4" }, "invalid-argument"],
  [{ destinations: "g4" }, "invalid-argument"],
  [{ destinations: [7] }, "invalid-argument"],
  [{ destinations: ["h1"] }, "off-board"],
])("%j is refused", (options, code) => {
  expect(() => renderBoard(classicBoard(), options)).toThrow(expect.objectContaining({ code }));
});

test("the result of a failed Board.create is refused in words", () => {
  expect(() => renderBoard(Board.create([]))).toThrow("Expected a board, such as game.board, got undefined.");
});

test("a destination is a square in either case, or a move to it", () => {
  const drawn = renderBoard(classicBoard(), {
    theme: "ascii",
    destinations: ["A4", { from: "g3", to: "g4" }],
  });
  expect(drawn.split("\n")[3]).toBe("(.  ) ~    ~    .    ~    ~   (.  )");
});
