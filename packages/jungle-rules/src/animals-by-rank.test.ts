import { expect, test } from "vitest";
import { animalsByRank } from "./index.js";

test("the dog and the wolf change places under dogOverWolf", () => {
  expect(animalsByRank().join(" ")).toBe("rat cat dog wolf leopard tiger lion elephant");
  expect(animalsByRank("leiden").join(" ")).toBe("rat cat wolf dog leopard tiger lion elephant");
});
