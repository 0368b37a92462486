import { GameTree, loadRecord } from "@jungle/rules";
import { expect, test } from "vitest";
import { nodeAt, pathOf, runsOf, variationOf } from "./lines.js";

const treeOf = (moves) => new GameTree(loadRecord(`${moves} *`));
const layout = (moves) =>
  runsOf(treeOf(moves)).map(
    ({ depth, nodes }) => ">".repeat(depth) + nodes.map(({ move }) => move).join(" "),
  );

test.each([
  ["", []],
  ["g3g4 a7a6 g4g5", ["g3g4 a7a6 g4g5"]],
  ["g3g4 a7a6 (g7g6 g4g5) (c7d7) g4g5", ["g3g4 a7a6", ">g7g6 g4g5", ">c7d7", "g4g5"]],
  ["g3g4 (a3a4 a7a6 (g7g6) a4a5) a7a6", ["g3g4", ">a3a4 a7a6", ">>g7g6", ">a4a5", "a7a6"]],
  ["g3g4 (g3g4 a7a6)", ["g3g4", ">a7a6"]],
  ["(g3g4) (a3a4)", [">g3g4", ">a3a4"]],
])("variations follow the move that they stand in for: %s", (moves, expected) => {
  expect(layout(moves)).toEqual(expected);
});

test("a path finds its node in another tree, or the last that is left of it", () => {
  const path = pathOf(treeOf("g3g4 a7a6 g4g5").mainLine()[3]);
  expect(pathOf(nodeAt(treeOf("a3a4 (g3g4 a7a6 g4g5)"), path))).toEqual(["g3g4", "a7a6", "g4g5"]);
  expect(pathOf(nodeAt(treeOf("g3g4 g7g6 g4g5"), path))).toEqual(["g3g4"]);
});

test.each([
  ["g3g4 a7a6", undefined],
  ["a3a4 a7a6 a4a5", 1],
  ["a3a4 g7g6 a4a5", 2],
])("the variation of %s starts at ply %s", (moves, ply) => {
  const tree = treeOf("g3g4 (a3a4 a7a6 (g7g6 a4a5) a4a5) a7a6");
  expect(variationOf(nodeAt(tree, moves.split(" ")), tree.mainLine())?.ply).toBe(ply);
});
