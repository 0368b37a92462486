import { Game } from "@jungle/rules";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  anyFen,
  anyGame,
  anyRules,
  errorOf,
  fenOf,
  played,
  stateOf,
  swapCase,
} from "../../jungle-rules/test/games.js";
import { Engine, reviewGame, search } from "../test/bundled.js";
import { solveExhaustively } from "../test/exhaustive.js";

const untimed = ({ timeMs: _, ...result }) => result;

test("under any rules and at any level, every line is legal and the game is left as it was", () => {
  fc.assert(
    fc.property(
      anyGame,
      fc.integer({ min: 1, max: 8 }),
      fc.integer({ min: 1, max: 4000 }),
      (game, level, nodes) => {
        fc.pre(!game.outcome);
        const before = stateOf(game);
        const { move, lines } = new Engine({ level, seed: 1, hashMb: 1 }).search(game, { nodes, lines: 2 });
        expect(stateOf(game)).toEqual(before);
        expect(before.moves).toContainEqual(move);
        for (const { line } of lines) {
          const copy = game.clone();
          expect(line.map((step) => copy.play(step))).toEqual(line);
        }
      },
    ),
  );
});

describe("forced wins", () => {
  // Each was proved by exhaustive search to be the only fastest way.
  test.each([
    ["6t/l2p1c1/1dT4/6e/3w3/7/3WP1R/C1E2D1/5L1 w", "c7c8", 5],
    ["7/3we2/3L3/7/4R2/3t3/2WP3/1l1T3/5D1 b", "b2c2", 7],
    ["7/4c2/1l5/3w3/3d3/7/1C1Et2/1T2e2/5L1 b", "b7b3", 11],
  ])("in %s, %s wins in %i plies", (fen, first, plies) => {
    const { move, forced, score } = search(new Game({ fen }), { nodes: 500_000 });
    expect([`${move}`, forced, score]).toEqual([first, { result: "win", plies }, 30_000 - plies]);
  });

  test("are true, and the fastest, as an exhaustive search has them", () => {
    let wins = 0;
    const property = fc.property(anyFen(8), anyRules, (fen, rules) => {
      const game = new Game({ fen, rules });
      fc.pre(!game.outcome);
      const truth = solveExhaustively(game, 5);
      const { forced } = new Engine({ hashMb: 1 }).search(game, { depth: 14, nodes: 30_000 });
      if (truth?.result === "win") wins++;
      if (truth?.result === "win" || forced?.plies <= 5) expect(forced).toEqual(truth);
    });
    fc.assert(property, { numRuns: 60 });
    expect(wins).toBeGreaterThan(5);
  });

  test("include leaving the opponent without a move, unless that draws", () => {
    const fen = fenOf("Da8 Wc9 Rg1 ca9");
    expect(search(new Game({ fen }), { depth: 4 }).forced).toEqual({ result: "win", plies: 1 });
    expect(search(new Game({ fen, rules: "leiden" }), { depth: 4, moves: ["c9b9"] }).score).toBe(0);
  });
});

describe("the draw rules", () => {
  // Player 1 cannot keep the lion out of the den.
  const fen = fenOf("Ca8 Ra7 ld3 eg7 tg8");

  test("a lost side takes a third repetition", () => {
    const moves = "a8a9 g8g9 a9a8 g9g8 a8a9 g8g9 a9a8";
    const game = played(`g9g8 ${moves}`, { fen: fenOf("Ca8 Ra7 ld3 eg7 tg9", "b") });
    game.undo();
    const { move, score } = search(game, { depth: 6 });
    expect([`${move}`, score]).toEqual(["a9a8", 0]);
    expect(search(new Game({ fen: game.fen() }), { depth: 6 }).forced.result).toBe("loss");
  });

  test("an even side plays on, and its score does not count the wish to", () => {
    const game = played("a1a2 g9g8 a2a1 g8g9 a1a2 g9g8 a2a1");
    const { move, score, lines } = search(game, { depth: 5, lines: 32 });
    const repetition = lines.findIndex((line) => `${line.move}` === "g8g9");
    expect([`${move}` === "g8g9", Math.abs(score) < 12, lines[repetition].score]).toEqual([false, true, 0]);
    expect(lines.slice(0, repetition).some((line) => line.score < 0)).toBe(true);
  });

  test("two engines of full strength do not settle for a repetition", () => {
    const game = new Game();
    const engines = { player1: new Engine({ hashMb: 1 }), player2: new Engine({ hashMb: 1 }) };
    while (!game.outcome && game.history.length < 100) {
      game.play(engines[game.turn].search(game, { nodes: 6000 }).move);
    }
    expect(game.outcome?.reason).not.toBe("repetition");
  });

  test("a win found earlier is not believed once its way leads through a third repetition", () => {
    const [engine, game] = [new Engine(), new Game({ fen: "7/7/3r3/7/7/7/1p5/7/D4E1 b" })];
    expect(engine.search(game, { depth: 8, moves: ["b3c3"] }).forced).toEqual({ result: "win", plies: 7 });
    for (const move of "b3c3 f1e1 c3c2 a1a2 d7e7 a2a1 e7d7 a1a2 c2c3 e1f1 c3b3 a2a1".split(" "))
      game.play(move);
    const { forced, line } = engine.search(game, { depth: 8, moves: ["b3c3"] });
    expect([forced, line.slice(0, 2).join()]).toEqual([undefined, "b3c3,f1e1"]);

    // The rules agree: the win needs c3c2 next, and that move is now a draw.
    game.play("b3c3");
    expect(solveExhaustively(game, 6)).toEqual({ result: "loss", plies: 6 });
    game.play("f1e1");
    const winning = game
      .moves()
      .filter((move) => solveExhaustively(played(`${move}`, { fen: game.fen() }), 4));
    expect(winning.join()).toBe("c3c2");
    game.play("c3c2");
    expect(game.outcome.reason).toBe("repetition");
  });

  test("the capture clock saves a lost side, if the rule is on", () => {
    const verdict = (clock, rules) =>
      search(new Game({ fen: `${fen} ${clock}`, rules }), { depth: 8 }).forced;
    const loss = { result: "loss", plies: 4 };
    expect([verdict(196), verdict(197), verdict(197, "noCaptureIsDraw=false")]).toEqual([
      loss,
      undefined,
      loss,
    ]);
  });
});

test("the judgement is the same in a mirror and from the other seat", () => {
  const judgements = new Set();
  fc.assert(
    fc.property(anyFen(), (fen) => {
      const [ranks, turn] = [fen.split(" ")[0].split("/"), fen.at(-1)];
      const mirrored = `${ranks.map((rank) => [...rank].reverse().join("")).join("/")} ${turn}`;
      const turned = `${[...ranks.toReversed().join("/")].map(swapCase).join("")} ${turn === "w" ? "b" : "w"}`;
      fc.pre(!new Game({ fen }).outcome && fen.replace(/[^a-z]/gi, "").length > 5);
      const scores = [fen, mirrored, turned].map(
        (text) => search(new Game({ fen: text }), { depth: 1 }).score,
      );
      expect(new Set(scores).size).toBe(1);
      judgements.add(scores[0]);
    }),
    { numRuns: 30 },
  );
  expect(judgements.size, "a constant would be symmetric too").toBeGreaterThan(5);
});

test.each([..."ELTPWDCR"])("the side that starts without its %s is judged to be behind", (letter) => {
  const { startFen } = new Game();
  const scoreWithout = (piece) => {
    const ranks = startFen
      .split(" ")[0]
      .replace(piece, "1")
      .replace(/\d{2,}/g, (run) => [...run].reduce((sum, digit) => sum + Number(digit), 0));
    return search(new Game({ fen: `${ranks} w` }), { depth: 4 }).score;
  };
  expect(scoreWithout(letter)).toBeLessThan(-5);
  expect(scoreWithout(letter.toLowerCase())).toBeGreaterThan(5);
});

test("a fresh engine repeats itself; a used one is quicker until it is reset", () => {
  const engine = new Engine();
  const run = () => untimed(engine.search(new Game(), { depth: 8 }));
  const [first, second] = [run(), run()];
  engine.reset();
  expect([run(), untimed(search(new Game(), { depth: 8 }))]).toEqual([first, first]);
  expect(second.nodes).toBeLessThan(first.nodes);
});

test("limits, lines and progress", () => {
  const depths = [];
  const { lines, depth } = search(new Game(), {
    depth: 5,
    lines: 3,
    onProgress: (result) => depths.push(result.depth),
  });
  expect([depth, depths, new Set(lines.map(({ move }) => `${move}`)).size]).toEqual([5, [1, 2, 3, 4, 5], 3]);
  expect(lines).toEqual(lines.toSorted((a, b) => b.score - a.score));
  for (const nodes of [700, 1000, 1500, 2500]) {
    const scores = search(new Game(), { nodes, lines: 3 }).lines.map(({ score }) => score);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  }
  expect(search(new Game(), { nodes: 5000 }).nodes).toBe(5000);
  expect(`${search(new Game(), { depth: 3, moves: ["lion f1"] }).move}`).toBe("g1f1");
});

test("an engine goes on after a listener throws or calls it back", () => {
  const [engine, game] = [new Engine(), new Game()];
  expect(errorOf(() => engine.search(game, { depth: 3, onProgress: () => engine.reset() })).code).toBe(
    "busy",
  );
  expect(engine.search(game, { depth: 3 }).depth).toBe(3);
});

test.each([
  [() => search(new Game({ fen: fenOf("Cd9 ea1") })), "game-over"],
  ...[0, -1, Number.NaN, Infinity, "5", null].flatMap((value) =>
    ["timeMs", "depth", "nodes"].map((name) => [
      () => search(new Game(), { [name]: value }),
      "invalid-argument",
    ]),
  ),
  [() => search(new Game(), { depth: 101 }), "invalid-argument"],
  [() => reviewGame(new Game(), { depth: 1.5 }), "invalid-argument"],
  [() => search(new Game(), { time: 5 }), "invalid-argument"],
  [() => search(new Game(), 500), "invalid-argument"],
  [() => search(new Game(), { moves: ["a1a9"] }), "invalid-argument"],
  [() => search(new Game().fen()), "invalid-argument"],
  [() => new Engine({ level: 9 }), "invalid-argument"],
  [() => new Engine({ hashMb: 4096 }), "invalid-argument"],
  [() => new Engine({ seed: {} }), "invalid-argument"],
])("bad call %# is refused", (call, code) =>
  expect(errorOf(call)).toMatchObject({ name: "EngineError", code }),
);
