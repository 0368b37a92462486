import fc from "fast-check";
import { expect, test } from "vitest";
import { anyGame, errorOf, fenOf } from "../test/games.js";
import { describeAnimal, describeMove, describeOutcome, describeRefusal, formatMove, Game } from "./index.js";

const LANGUAGES = ["en", "fr", "zh"];
const inEach = (describe, value) =>
  LANGUAGES.map((language) => describe(value, { language }).replaceAll("\u00a0", " "));

test("animals and moves", () => {
  const jump = new Game({ fen: fenOf("Lb3 pb7 cd2") }).play("b3b7");
  expect(inEach(describeAnimal, "leopard")).toEqual(["leopard", "panthère", "豹"]);
  expect(inEach(formatMove, new Game().play("a3a4"))).toEqual(["elephant a4", "éléphant a4", "象a4"]);
  expect(inEach(describeMove, jump)).toEqual([
    "The lion jumps from b3 to b7 and takes the leopard.",
    "Le lion saute de b3 à b7 et prend la panthère.",
    "狮从b3跳到b7，吃掉豹。",
  ]);
  expect(inEach(describeMove, JSON.parse(JSON.stringify(jump)))).toEqual(inEach(describeMove, jump));
});

test("outcomes, also through map", () => {
  const outcome = { winner: "player2", reason: "timeout" };
  expect(inEach(describeOutcome, outcome)).toEqual([
    "Player 2 wins: player 1 ran out of time.",
    "Le joueur 2 gagne : le joueur 1 a dépassé son temps.",
    "玩家2获胜：玩家1超时。",
  ]);
  expect(describeOutcome(outcome)).toBe("Player 2 wins: player 1 ran out of time.");
});

test("any move reads back in every language", () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      for (const move of game.moves()) {
        expect(inEach(formatMove, move).map((text) => game.check(text).move)).toEqual([move, move, move]);
      }
    }),
    { numRuns: 20 },
  );
});

test.each([
  [
    "a3a4",
    ["ÉLÉPHANT A4", "elephant a4", "e\u0301le\u0301phant a4", "l’éléphant en a4", "a3 à a4", "大象到a4"],
  ],
  ["e3d3", ["la panthère d3", "panthere vers d3", "léopard d3", "豹子d3"]],
  ["g1g2", ["獅g2", "狮子 ｇ２", "Lg2"]],
  ["b2b1", ["貓b1", "chat b1", "Cb1"]],
  ["f2f1", ["犬f1", "chien f1", "狗f2走到f1"]],
])("%s may be typed as %j", (move, spellings) => {
  expect(spellings.map((text) => `${new Game().check(text).move}`)).toEqual(spellings.map(() => move));
});

test.each(["ch b1", "lo c2", "子g2", "猫狗b1"])(
  "%j, which names no one animal, is not guessed at",
  (text) => {
    expect(new Game().check(text)).toMatchObject({ code: "unreadable-move", input: text });
  },
);

test.each([
  ["Ra1 ca9", "what", { input: "what" }, "« what » n’est pas un coup.", "“what”不是一步棋。"],
  ["Ra1 ca9", "a1h1", { to: "h1" }, "La case « h1 » n’existe pas", "没有“h1”这一格"],
  ["Ra1 ca9", "Ea2", { animal: "elephant" }, "Vous n’avez plus d’éléphant.", "你已经没有象了。"],
  ["Ra1 ca9", "b1b2", { from: "b1" }, "pas de pièce en b1.", "b1上没有棋子。"],
  [
    "Ra1 ca9",
    "Wa1a2",
    { animal: "wolf", otherAnimal: "rat" },
    "pas de loup en a1 : c’est votre rat",
    "不是狼，而是你的鼠",
  ],
  [
    "Ra1 ea9",
    "a9a8",
    { player: "player1", animal: "elephant" },
    "L’éléphant en a9 appartient au joueur 2",
    "属于玩家2",
  ],
  [
    "Pa1 ca9",
    "a1a3",
    { from: "a1", to: "a3" },
    "La panthère ne peut pas aller de a1 à a3 : elle se",
    "豹不能从a1走到a3",
  ],
  ["Dc1 ca9", "c1d1", { code: "own-den" }, "Le chien ne peut pas entrer en d1", "己方的兽穴"],
  ["Wc3 ca9", "c3c4", { animal: "wolf", to: "c4" }, "seul le rat sait nager", "只有鼠会游泳"],
  ["Lb3 rb5", "b3b7", { otherAnimal: "rat", otherSquare: "b5" }, "le rat qui nage en b5", "河中b5上的鼠"],
  ["Ra1 Ca2 ca9", "a1a2", { otherAnimal: "cat" }, "Votre chat occupe déjà a2", "a2上已有你的猫"],
  [
    "Rb4 ea4",
    "b4a4",
    { code: "across-shore" },
    "prendre l’éléphant en a4 : aucune pièce",
    "水陆之间不能吃子",
  ],
  [
    "Ca1 pa2",
    "a1a2",
    { animal: "cat", otherAnimal: "leopard" },
    "(rat < chat < chien < loup <",
    "猫不能吃a2上的豹",
  ],
  ["Ea1 ra2", "a1a2", { code: "outranked" }, "un éléphant ne prend un rat que", "象只能吃落入你的陷阱的鼠"],
  ["Cd9 ea1", "a1a2", { outcome: { reason: "den" } }, "terminée. Le joueur 1 gagne", "对局已结束。玩家1"],
])(
  "with %s, the refusal of %s has its facts, and is told in each language",
  (pieces, move, fields, french, chinese) => {
    const game = new Game({ fen: fenOf(pieces) });
    const { legal: _, ...refusal } = game.check(move);
    expect(refusal).toMatchObject(fields);
    expect(() => game.play(move)).toThrow(expect.objectContaining(refusal));
    expect(inEach(describeRefusal, JSON.parse(JSON.stringify(refusal)))).toEqual([
      refusal.message,
      expect.stringContaining(french),
      expect.stringContaining(chinese),
    ]);
  },
);

test("the index that map passes is refused, with what to write", () => {
  const outcomes = [{ winner: "noOne", reason: "agreement" }];
  expect(() => outcomes.map(describeOutcome)).toThrow("write list.map((item) => describeOutcome(item))");
});

test.each([
  () => describeAnimal("horse"),
  () => describeAnimal("rat", { language: "de" }),
  () => describeAnimal("rat", "fr"),
  () => describeMove("g3g4"),
  () => describeRefusal({ code: "bad-fen" }),
  () => describeRefusal({ code: "outranked", animal: "cat" }),
])("%s is refused", (call) => expect(errorOf(call).code).toBe("invalid-argument"));
