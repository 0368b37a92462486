import { describe, expect, test } from "vitest";
import { Animal, Cell, CellType, describeOwner, Owner, Piece } from "./index.js";

const leopard = new Piece(Owner.player1, Animal.leopard);

test("the closed sets hold their own names", () => {
  expect(Object.values(CellType)).toEqual(["unknown", "jungle", "water", "trap", "den"]);
  expect(Object.values(Owner)).toEqual(["noOne", "player1", "player2"]);
  expect(Object.values(Animal).join(" ")).toBe("rat cat dog wolf leopard tiger lion elephant");
});

describe("text forms", () => {
  test("an owner is x, 1 or 2", () => {
    expect(Object.values(Owner).map(describeOwner)).toEqual(["x", "1", "2"]);
  });

  test.each([
    [leopard, "[1:leopard]"],
    [new Cell(CellType.jungle, Owner.noOne, leopard), "[1:leopard] on .jungle, x"],
    [new Cell(CellType.water), "ø on .water, x"],
    [new Cell(CellType.den, Owner.player1, new Piece(Owner.player2, Animal.tiger)), "[2:tiger] on .den, 1"],
  ])("%s", (value, text) => expect(`${value}`).toBe(text));
});

test("a cell has no owner and no piece by default", () => {
  expect({ ...new Cell(CellType.trap) }).toEqual({
    cellType: "trap",
    initialOwner: "noOne",
    piece: undefined,
  });
});

test("pieces, cells and the sets cannot be changed", () => {
  expect(() => Object.assign(leopard, { animal: "lion" })).toThrow(TypeError);
  expect(() => Object.assign(new Cell(CellType.den), { piece: leopard })).toThrow(TypeError);
  expect(() => Object.assign(Animal, { fox: "fox" })).toThrow(TypeError);
});

test("a cell keeps a real piece, and copies a look-alike", () => {
  const lookAlike = { owner: "player2", animal: "rat" };
  const cell = new Cell(CellType.jungle, Owner.noOne, lookAlike);
  lookAlike.animal = "lion";
  expect(`${cell.piece}`).toBe("[2:rat]");
  expect(new Cell(CellType.jungle, Owner.noOne, leopard).piece).toBe(leopard);
});

test.each([
  [() => new Piece("player1", "fox"), '"fox" is not an animal'],
  [() => new Piece("rat", "player1"), '"rat" is not an owner'],
  [() => new Cell("constructor"), '"constructor" is not a cell type'],
  [() => new Cell("den", "noOne", null), "Expected a piece, got null"],
  [() => describeOwner(undefined), "undefined is not an owner"],
])("a bad argument is named: %#", (call, words) => {
  expect(call).toThrow(words);
  expect(call).toThrow(expect.objectContaining({ name: "ModelError", code: "invalid-argument" }));
});

test("a subclass may have fields, and the others stay read-only", () => {
  const piece = new (class extends Piece {
    id = 7;
  })("player1", "rat");
  const cell = new (class extends Cell {
    label = "ford";
  })("water");
  expect([piece.id, cell.label]).toEqual([7, "ford"]);
  expect(() => Object.assign(piece, { animal: "lion" })).toThrow(TypeError);
  expect(() => Object.assign(cell, { piece })).toThrow(TypeError);
});
