import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyGame, errorOf, movesOf, played } from "../test/games.js";
import { Game, GameTree, loadRecord, saveRecord } from "./index.js";

const treeOf = (text) => new GameTree(loadRecord(text));
const textOf = (tree) => movesOf(saveRecord(tree.toRecord()));
const nodeOf = (tree, name) => [...tree.walk()].find(({ move }) => `${move}` === name);

const BRANCHES = "1. g3g4 (1. a3a4 g7g6 (1... g7f7 2. a4a5)) (1. c3d3) 1... a7a6 *";

test("adding extends the main line at its end, and starts a variation elsewhere", () => {
  const tree = new GameTree();
  const first = tree.add(tree.root, "g3g4");
  tree.add(tree.root, "elephant a4");
  tree.add(first, "a7a6");
  expect(tree.add(tree.root, "Rg4")).toBe(first);
  expect(textOf(tree)).toBe("1. g3g4 (1. a3a4) 1... a7a6 *");
  expect(errorOf(() => tree.add(first, "g4g5")).code).toBe("not-your-piece");
});

test("a walk takes each line to its end before the next", () => {
  const tree = treeOf(BRANCHES);
  const walked = (from) => [...tree.walk(from)].map(({ move, ply }) => `${ply}:${move ?? "start"}`).join(" ");
  expect(walked()).toBe("0:start 1:g3g4 2:a7a6 1:a3a4 2:g7g6 2:g7f7 3:a4a5 1:c3d3");
  expect(walked(nodeOf(tree, "g7f7"))).toBe("2:g7f7 3:a4a5");
  expect(tree.gameAt(nodeOf(tree, "a4a5"))).toEqual(played("a3a4 g7f7 a4a5"));
});

test.each([
  ["promote", "a4a5", "1. g3g4 (1. a3a4 g7f7 (1... g7g6) 2. a4a5) (1. c3d3) 1... a7a6 *"],
  ["promote", "g7g6", "1. a3a4 (1. g3g4 a7a6) (1. c3d3) 1... g7g6 (1... g7f7 2. a4a5) *"],
  ["promote", "a7a6", BRANCHES],
  ["makeMainLine", "g7f7", "1. a3a4 (1. g3g4 a7a6) (1. c3d3) 1... g7f7 (1... g7g6) 2. a4a5 *"],
  ["remove", "a3a4", "1. g3g4 (1. c3d3) 1... a7a6 *"],
  ["remove", "g3g4", "1. a3a4 (1. c3d3) 1... g7g6 (1... g7f7 2. a4a5) *"],
])("%s %s", (method, name, expected) => {
  const tree = treeOf(BRANCHES);
  tree[method](nodeOf(tree, name));
  expect(textOf(tree)).toBe(expected);
});

test("the result belongs to the line that was played, and analysis may go on past it", () => {
  const tree = treeOf("1. g3g4 (1. a3a4) 1-0");
  const [last, other] = tree.root.children;
  tree.add(last, "a7a6");
  expect(textOf(tree)).toBe("1. g3g4 (1. a3a4) (1. g3g4 a7a6) 1-0");
  tree.promote(other);
  expect(textOf(tree)).toBe("1. a3a4 (1. g3g4 a7a6) *");
  tree.promote(last);
  expect(tree.toRecord().game.outcome).toEqual({ winner: "player1", reason: "resignation" });
});

test("a variation counts the repetitions of its own past only", () => {
  const tree = new GameTree({ game: played("a1b1 a9b9 b1a1 b9a9 a1b1 a9b9 b1a1") });
  const drawn = tree.add(tree.mainLine()[7], "b9a9");
  expect(errorOf(() => tree.add(drawn, "g3g4")).code).toBe("game-over");
  expect(tree.gameAt(tree.add(tree.mainLine()[4], "g3g4")).outcome).toBeUndefined();
});

test("the root, a removed node and another tree's node are refused", () => {
  const tree = treeOf(BRANCHES);
  const gone = nodeOf(tree, "g7g6");
  tree.remove(gone.parent);
  const calls = [
    () => tree.remove(tree.root),
    () => tree.add(gone, "a4a5"),
    () => tree.walk(new GameTree().root),
  ];
  expect(calls.map((call) => errorOf(call).code)).toEqual(Array(3).fill("invalid-argument"));
});

test.each([
  { marks: ["!!!"] },
  { marks: "!" },
  { marks: ["$256"] },
  { clockMs: -1 },
  { clockMs: 0.5 },
  { comment: 7 },
])("the note %j is refused", (notes) => {
  const tree = treeOf("g3g4 *");
  Object.assign(tree.mainLine()[1], notes);
  expect(errorOf(() => tree.toRecord()).code).toBe("invalid-argument");
});

test("deep equality tells trees apart", () => {
  const others = [BRANCHES, BRANCHES.replace("c3d3", "c3d3!"), BRANCHES.replace("*", "1-0")];
  expect(others.map((text) => isDeepStrictEqual(treeOf(text), treeOf(BRANCHES)))).toEqual([
    true,
    false,
    false,
  ]);
});

test("any tree, with comments, marks and clock times, reads back", () => {
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({
      unit: fc.constantFrom(...'\\"{}()%; \n', "[%clk 0:01:00]", '[Event "x"]', "$1", "1-0", "1."),
    }),
  );
  const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
  const comment = sometimes(text.map((inner) => inner.trim() || undefined));
  const notes = fc.record({
    comment,
    commentBefore: comment,
    marks: fc.shuffledSubarray(["!", "?", "!!", "??", "!?", "?!", "$0", "$14", "$255"], { maxLength: 3 }),
    clockMs: sometimes(fc.nat(1e9)),
  });
  const action = fc.constantFrom("add", "add", "add", "add", "promote", "makeMainLine", "remove");
  const edits = fc.array(fc.tuple(action, fc.nat(), fc.nat(), notes), { maxLength: 40, size: "max" });
  const ending = sometimes(fc.constantFrom("timeout", "abandonment", "adjudication", "resignation"));
  const contentsOf = (tree) => ({
    game: tree.toRecord().game,
    nodes: [...tree.walk()].map(({ parent: _, children: __, ...node }) => node),
  });

  fc.assert(
    fc.property(anyGame, fc.nat(12), ending, edits, (game, plies, reason, steps) => {
      while (game.history.length > plies) game.undo();
      if (reason && !game.outcome) game.end({ winner: "player2", reason });
      const tree = new GameTree({ game });
      for (const [method, place, choice, written] of steps) {
        const nodes = [...tree.walk()];
        const node = nodes[place % nodes.length];
        const there = tree.gameAt(node);
        there.reopen();
        const moves = there.moves();
        if (method !== "add" && node.parent) tree[method](node);
        else if (moves.length > 0) Object.assign(tree.add(node, moves[choice % moves.length]), written);
      }
      const saved = saveRecord(tree.toRecord());
      expect(contentsOf(treeOf(saved))).toEqual(contentsOf(tree));
      expect(saveRecord(loadRecord(saved))).toBe(saved);
    }),
    { numRuns: 60 },
  );
});

test("variations nest deeper than any stack", () => {
  const depth = 20_000;
  const text = `[Rules "repetitionIsDraw=false noCaptureIsDraw=false"] a1b1 ${"(a1a2 a9b9 (a9a8 a2a1 (a2a1 a8a9 a1b1 ".repeat(depth / 4)}${")))".repeat(depth / 4)} *`;
  const record = loadRecord(saveRecord(JSON.parse(JSON.stringify(loadRecord(text)), reviveGame)));
  expect([...new GameTree(record).walk()].reduce((most, { ply }) => Math.max(most, ply), 0)).toBe(depth + 1);
});

const reviveGame = (key, value) => (key === "game" ? Game.fromJSON(value) : value);
