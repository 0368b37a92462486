import { Animal, CellType, Owner } from "@jungle/model";
import { expect, test } from "vitest";
import { animalSymbol, cellTypeSymbol, ownerSymbol } from "./index.js";

test("the three tables", () => {
  expect(Object.values(CellType).map(cellTypeSymbol)).toEqual([" ", "🌿", "💧", "🪤", "🪹"]);
  expect(Object.values(Animal).map(animalSymbol).join("")).toBe("🐭🐱🐶🐺🐆🐯🦁🐘");
  expect(Object.values(Owner).map(ownerSymbol)).toEqual([" ", "🟡", "🔴"]);
});

test("an unknown name is an error, inherited ones too", () => {
  expect(() => animalSymbol("fox")).toThrow('"fox" is not an animal: expected one of rat, cat');
  expect(() => ownerSymbol("toString")).toThrow(expect.objectContaining({ code: "invalid-argument" }));
});
