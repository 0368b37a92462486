import { inspect, isDeepStrictEqual } from "node:util";
import { Board, Cell, classicBoard, Piece } from "@jungle/model";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyGame, errorOf, fenOf, played, stateOf } from "../test/games.js";
import { describeOutcome, Game, gameAt, presets } from "./index.js";

const SHUFFLE = "a1b1 a9b9 b1a1 b9a9";

describe("moves", () => {
  test("say what they do", () => {
    const game = new Game({ fen: fenOf("Lb3 wb7 cd2") });
    const [jump, entry] = [game.play("b3b7"), game.play("d2d1")];
    expect({ ...jump }).toEqual({
      player: "player1",
      animal: "lion",
      from: "b3",
      to: "b7",
      captured: "wolf",
      jumped: true,
      enteredDen: false,
    });
    expect({ ...entry }).toEqual({
      player: "player2",
      animal: "cat",
      from: "d2",
      to: "d1",
      jumped: false,
      enteredDen: true,
    });
    expect([`${jump}`, Object.isFrozen(jump)]).toEqual(["b3b7", true]);
  });

  test("can be listed from one square", () => {
    const from = (square) => new Game().moves(square).join(" ");
    expect(["G3", "d5", "a9"].map(from)).toEqual(["g3f3 g3g2 g3g4", "", ""]);
    expect(errorOf(() => from(7)).code).toBe("invalid-argument");
  });

  const spellings = [
    "g3g4",
    "G3-G4",
    "g3 g4",
    "g3xg4",
    "Rg4",
    "rg4",
    "rat g4",
    " Rat\tto\u00a0G4 ",
    "Rg3–g4",
    "Rxg4",
    "ｇ３ｇ４",
  ];
  test.each([...spellings, { from: "g3", to: "g4" }])("%j is the rat's step", (input) => {
    expect(`${new Game().check(input).move}`).toBe("g3g4");
  });

  test("a letter that is both an animal and a file is read by what follows it", () => {
    const read = (text) => `${new Game().check(text).move}`;
    expect(["cc2", "c3c2", "ea4", "e3e2", "Jd3", "df1"].map(read)).toEqual([
      "b2c2",
      "c3c2",
      "a3a4",
      "e3e2",
      "e3d3",
      "f2f1",
    ]);
  });

  test.each(
    [
      "",
      "g4",
      "g3h3",
      "a9a10",
      "horse g4",
      "g3g4g5",
      null,
      undefined,
      7,
      {},
      Symbol("g3g4"),
      "g".repeat(1e6),
    ].map((input) => [input]),
  )("check answers unreadable input %# without throwing", (input) =>
    expect(new Game().check(input)).toMatchObject({ legal: false, code: "unreadable-move" }),
  );
});

describe("a game ends", () => {
  test.each([
    ["Cd8 ea1", "d8d9", {}, "player1", "den", "Player 1 wins by entering the den."],
    ["Ld4 cd5", "d4d5", {}, "player1", "no-pieces", "Player 1 wins: player 2 has no piece left."],
    ["Da8 Wc9 ca9", "c9b9", {}, "player1", "no-moves", "Player 1 wins: player 2 cannot move."],
    [
      "Da8 Wc9 ca9",
      "c9b9",
      { noMoveIsDraw: true },
      "noOne",
      "no-moves",
      "Draw: the player to move is stuck.",
    ],
  ])("with %s, after %s, under %j", (pieces, move, rules, winner, reason, sentence) => {
    const game = played(move, { fen: fenOf(pieces), rules });
    expect([game.outcome, describeOutcome(game.outcome), game.moves()]).toEqual([
      { winner, reason },
      sentence,
      [],
    ]);
    expect(game.check("a1a2").code).toBe("game-over");
    expect(new Game({ fen: game.fen(), rules }).outcome).toEqual({ winner, reason });
  });

  test("at the third occurrence of a position, unless that rule is off", () => {
    const game = played(`${SHUFFLE} ${SHUFFLE}`);
    expect(game.outcome).toEqual({ winner: "noOne", reason: "repetition" });
    game.undo();
    expect(game.outcome).toBeUndefined();
    expect(played(`${SHUFFLE} ${SHUFFLE}`, { rules: { repetitionIsDraw: false } }).outcome).toBeUndefined();
  });

  test("after 200 plies without a capture, unless that rule is off or the last ply wins", () => {
    const fen = `${fenOf("Ld8 Ca1 cd7 eg5")} 199 150`;
    const reasons = ["a1a2", "d8d7", "d8d9"].map((move) => played(move, { fen }).outcome?.reason);
    expect(reasons).toEqual(["capture-clock", undefined, "den"]);
    expect(played("a1a2", { fen, rules: { noCaptureIsDraw: false } }).outcome).toBeUndefined();
  });

  test("by resignation or agreement, once", () => {
    const [resigned, other, drawn] = [new Game(), new Game(), new Game()];
    resigned.resign();
    other.resign("player2");
    drawn.agreeDraw();
    expect([resigned.outcome, other.outcome, drawn.outcome]).toEqual([
      { winner: "player2", reason: "resignation" },
      { winner: "player1", reason: "resignation" },
      { winner: "noOne", reason: "agreement" },
    ]);
    expect(errorOf(() => drawn.resign()).code).toBe("game-over");
    expect(errorOf(() => new Game().resign("noOne")).code).toBe("invalid-argument");
  });
});

describe("undo and redo", () => {
  test("restore everything, at every ply", () => {
    fc.assert(
      fc.property(anyGame, (source) => {
        const game = new Game({ fen: source.startFen, rules: source.rules });
        const states = [stateOf(game), ...source.history.map((move) => game.play(move) && stateOf(game))];
        const back = [stateOf(game)];
        while (game.undo()) back.unshift(stateOf(game));
        const forth = [stateOf(game)];
        while (game.redo()) forth.push(stateOf(game));
        expect(JSON.stringify([back, forth])).toBe(JSON.stringify([states, states]));
      }),
      { numRuns: 40 },
    );
  });

  test("carry a resignation with the last move, until another is played", () => {
    const game = played("g3g4");
    game.resign();
    game.undo();
    expect(game.outcome).toBeUndefined();
    game.redo();
    expect(game.outcome.reason).toBe("resignation");
    game.undo();
    game.play("a3a4");
    expect([game.outcome, game.redo()]).toEqual([undefined, undefined]);
  });
});

test("a clone shares the past, and nothing after it", () => {
  const game = played(`${SHUFFLE} ${SHUFFLE}`);
  game.undo();
  const clone = game.clone();
  clone.redo();
  expect([clone.outcome.reason, game.outcome, game.history.length]).toEqual(["repetition", undefined, 7]);
});

describe("the model's board", () => {
  test("comes out as a detached copy", () => {
    const game = new Game();
    expect(game.board.grid).toEqual(classicBoard().grid);
    game.board.removePiece(2, 0);
    expect(game.pieceAt("g3")).toEqual(new Piece("player1", "rat"));
  });

  test("can start a game", () => {
    const board = classicBoard();
    board.insert(board.removePiece(2, 0), 3, 1);
    expect(new Game({ board, turn: "player2" }).fen()).toBe(
      "l5t/1d3c1/r1p1w1e/7/7/5R1/E1W1P2/1C3D1/T5L b 0 1",
    );
  });

  const withCell = (cell, row = 4) =>
    Board.create(classicBoard().grid.with(row, classicBoard().grid[row].with(3, cell)));
  test.each([
    [{ board: Board.create([[new Cell("jungle")]]) }, "wrong-size"],
    [{ board: withCell(new Cell("water")) }, "wrong-terrain"],
    [{ board: withCell(new Cell("den", "player2"), 0) }, "wrong-terrain"],
    [{ board: withCell(new Cell("jungle", "noOne", new Piece("player1", "cat"))) }, "duplicate-animal"],
    [{ board: withCell(new Cell("jungle", "noOne", new Piece("noOne", "cat"))) }, "invalid-argument"],
    [{ board: classicBoard(), fen: "7 w" }, "invalid-argument"],
    [{ turn: "player2" }, "invalid-argument"],
    [{ FEN: "7 w" }, "invalid-argument"],
    ["7 w", "invalid-argument"],
  ])("bad start %# is refused", (options, code) => {
    expect(errorOf(() => new Game(options))).toMatchObject({ name: "RulesError", code });
  });
});

describe("rules", () => {
  const changed = (rules) =>
    Object.entries(new Game({ rules }).rules)
      .filter(([name, on]) => on !== presets.standard[name])
      .map(([name]) => name);

  test("come from a preset, an object or text", () => {
    const leiden = ["dogOverWolf", "elephantTakesRat", "ratCapturesAcrossShore", "noMoveIsDraw"];
    expect([presets.leiden, "Leiden", "standard", ""].map(changed)).toEqual([leiden, leiden, [], []]);
    expect(changed("leiden, dogOverWolf = FALSE own-traps-weaken")).toEqual([
      leiden[1],
      leiden[2],
      "ownTrapsWeaken",
      leiden[3],
    ]);
  });

  test.each([
    [{ dogOverwolf: true }, "unknown-rule"],
    [{ constructor: true }, "unknown-rule"],
    ["paris", "unknown-rule"],
    ["=true", "unknown-rule"],
    ["dogOverWolf leiden", "unknown-rule"],
    [{ dogOverWolf: "no" }, "invalid-argument"],
    ["dogOverWolf=2", "invalid-argument"],
    [null, "invalid-argument"],
  ])("%j is refused", (rules, code) => expect(errorOf(() => new Game({ rules })).code).toBe(code));
});

test("a resignation can be withdrawn, but not a win on the board", () => {
  const [resigned, won] = [played("g3g4"), played("d8d9", { fen: fenOf("Cd8 ea1") })];
  resigned.resign();
  expect([resigned.reopen(), resigned.outcome, resigned.history.length]).toEqual([true, undefined, 1]);
  expect([won.reopen(), won.outcome.reason]).toEqual([false, "den"]);
});

test("JSON shows the moves", () => {
  expect(JSON.parse(JSON.stringify(played("g3g4"))).history).toMatchObject([{ from: "g3", to: "g4" }]);
});

test("moves takes an animal of the side to move, in any spelling of a move", () => {
  const game = played("g3g4");
  for (const name of ["rat", " Souris", "le rat", "R", "鼠"])
    expect(game.moves(name).join()).toBe("a7a6,a7a8,a7b7");
  expect(new Game({ fen: fenOf("Ra1 ea9") }).moves("elephant")).toEqual([]);
  expect(errorOf(() => game.moves("mole")).code).toBe("off-board");
});

test("a square that the board lacks is off-board, as in the model", () => {
  for (const ask of [() => new Game().pieceAt("h1"), () => new Game().moves("a0")]) {
    expect(ask).toThrow(expect.objectContaining({ code: "off-board" }));
  }
});

test("a game shows its position when logged, and its JSON points to fromJSON", () => {
  const game = new Game({ fen: "6e/7/7/7/7/7/7/7/R6 b" });
  expect(inspect(game)).toBe("Game(6e/7/7/7/7/7/7/7/R6 b 0 1)");
  expect(() => new Game(game.toJSON())).toThrow("Game.fromJSON");
});

test("deep equality tells games apart by their moves, their end and what can be redone", () => {
  const makers = [
    () => {},
    (game) => game.play("g3g4"),
    (game) => game.play("a3a4"),
    (game) => game.play("a3a4") && game.undo(),
    (game) => game.resign(),
    (game) => game.agreeDraw(),
  ];
  const made = () =>
    makers.map((change) => {
      const game = new Game();
      change(game);
      return game;
    });
  for (const [index, game] of made().entries()) {
    expect(made().map((other) => isDeepStrictEqual(game, other))).toEqual(
      makers.map((_, at) => at === index),
    );
    expect(game.clone()).toEqual(game);
  }
  expect(made()[0]).not.toEqual(made()[1]);
});

test("a subclass may have fields, and the rules stay read-only", () => {
  const game = new (class extends Game {
    seconds = 300;
  })();
  game.seconds -= 1;
  expect([game.seconds, `${game.play("g3g4")}`]).toEqual([299, "g3g4"]);
  expect(() => Object.assign(game, { rules: {} })).toThrow(TypeError);
});

test("a game can be ended on time, and that goes and comes back with the last move", () => {
  const game = played("g3g4");
  game.end({ winner: "player1", reason: "timeout" });
  expect(errorOf(() => game.end({ winner: "noOne", reason: "adjudication" })).code).toBe("game-over");
  game.undo();
  expect(game.outcome).toBeUndefined();
  game.redo();
  expect(game.outcome).toEqual({ winner: "player1", reason: "timeout" });
});

test.each([
  { winner: "player1", reason: "den" },
  { winner: "noOne", reason: "resignation" },
  { winner: "white", reason: "timeout" },
  { reason: "timeout" },
  "timeout",
])("a game cannot be ended with %j", (outcome) => {
  expect(errorOf(() => new Game().end(outcome)).code).toBe("invalid-argument");
});

test("gameAt gives the game after any ply, and leaves it as it is", () => {
  const game = played("g3g4 a7a6");
  game.resign();
  expect([0, 1, 2].map((ply) => gameAt(game, ply))).toEqual([new Game(), played("g3g4"), game]);
  expect([-1, 3, 0.5].map((ply) => errorOf(() => gameAt(game, ply)).code)).toEqual(
    Array(3).fill("invalid-argument"),
  );
});

test("any game and its moves come back from JSON and from a structured clone", () => {
  fc.assert(
    fc.property(anyGame, fc.boolean(), (game, isAbandoned) => {
      if (isAbandoned && !game.outcome) game.end({ winner: "noOne", reason: "abandonment" });
      for (const json of [JSON.parse(JSON.stringify(game)), structuredClone(game.toJSON())]) {
        expect(Game.fromJSON(json)).toEqual(game);
      }
    }),
    { numRuns: 30 },
  );
});

test.each([
  [{ history: ["g3g5"] }, "not-one-step"],
  [{ history: [] }, "invalid-argument"],
  [{ outcome: { winner: "player1", reason: "den" } }, "invalid-argument"],
  [{ rules: undefined }, "invalid-argument"],
])("a game's JSON with %j is refused", (change, code) => {
  expect(errorOf(() => Game.fromJSON({ ...played("g3g4").toJSON(), ...change })).code).toBe(code);
});
