// The conventions of docs/architecture.md, held against all the libraries at once.
import { readdirSync, readFileSync } from "node:fs";
import * as arena from "@arena/core";
import * as dice from "@arena/dice";
import * as board from "@jungle/board";
import * as symbols from "@jungle/cli-symbols";
import * as engine from "@jungle/engine";
import * as model from "@jungle/model";
import * as rules from "@jungle/rules";
import * as battle from "@rpg/battle";
import * as rpg from "@rpg/characters";
import * as rpn from "@rpn/stack";
import { describe, expect, test } from "vitest";
import { unscoped } from "../../scripts/entry-points.js";
import { fromRoot } from "../../scripts/paths.js";
import { libraries } from "./workspace.js";

const LIBRARIES = {
  ArenaError: arena,
  DiceError: dice,
  BoardError: board,
  SymbolsError: symbols,
  EngineError: engine,
  ModelError: model,
  RulesError: rules,
  BattleError: battle,
  RpgError: rpg,
  RpnError: rpn,
};

const sword = new arena.Weapon("", 1, 6);
const pair = () => ["A", "B"].map((name) => new arena.Fighter(name, 9, sword));
const sides = () => ({ heroes: [new rpg.Mage("A")], foes: [new rpg.Mage("B")], maxRounds: 1 });
const tinyGame = () =>
  battle.loadGame(`{ "version": 3, "journeys": [{ "name": "J", "encounters": ["E"] }],
    "classes": [{ "name": "Titan", "attackPower": 999 }],
    "encounters": [{ "name": "E", "heroes": ["Titan"], "foes": ["Mage"], "expect": { "rounds": [0, 99] } }] }`);
const nearlyWon = () => new rules.Game({ fen: "7/3C3/7/7/7/7/7/7/6e w" });

/** Each call that takes options: the error's name, one of its optional keys, and the call. */
const CALLS = [
  ["SymbolsError", "theme", (options) => symbols.renderBoard(model.classicBoard(), options)],
  ["BoardError", "seat", (options) => board.renderSvg(options)],
  ["RulesError", "fen", (options) => new rules.Game(options)],
  ["EngineError", "level", (options) => new engine.Engine(options)],
  ["EngineError", "depth", (options) => engine.search(nearlyWon(), options)],
  ["EngineError", "depth", (options) => engine.reviewGame(nearlyWon(), options)],
  ["ArenaError", "missChance", (options) => new arena.Weapon("", 1, 6, options)],
  ["ArenaError", "missChance", (options) => arena.Weapon.fromDice("", "2d6", options)],
  ["ArenaError", "armour", (options) => new arena.Fighter("A", 1, sword, options)],
  ["ArenaError", "seed", (options) => new arena.Referee(...pair(), options)],
  ["ArenaError", "language", (options) => arena.describeEvent(new arena.Referee(...pair()).round(), options)],
  ["ArenaError", "starter", (options) => arena.duelOdds(...pair(), options)],
  ["ArenaError", "chance", (options) => arena.balance(...pair(), options)],
  ["ArenaError", "duels", (options) => arena.simulate(...pair(), options)],
  ["ArenaError", "onProgress", (options) => arena.oddsTable(pair(), options)],
  ["ArenaError", "bars", (options) => arena.histogram([1], options)],
  ["ArenaError", "decimals", (options) => arena.formatChance(0.5, options)],
  ["DiceError", "seed", (options) => dice.dice("2d6").roll(options)],
  ["DiceError", "bars", (options) => dice.histogram(["2d6"], options)],
  ["RpnError", "notation", (options) => rpn.evaluate("1", {}, options)],
  ["RpnError", "notation", (options) => rpn.trace("1", {}, options)],
  ["RpnError", "notation", (options) => rpn.compile("1", options)],
  ["RpnError", "maxSteps", (options) => rpn.toInfix("1", options)],
  ["RpnError", "float", (options) => new rpn.Calculator(options)],
  ["RpnError", "float", (options) => new rpn.PocketCalculator().enter("1", {}, options)],
  ["RpnError", "decimalComma", (options) => rpn.parseVariables(["x = 1"], options)],
  ["RpnError", "decimalComma", (options) => rpn.warningsAbout("1", options)],
  ["BattleError", "seed", (options) => new battle.Battle(sides(), options)],
  ["BattleError", "heroes", (options) => battle.playOut(new battle.Battle(sides()), options)],
  ["BattleError", "battles", (options) => battle.battleOdds(sides(), options)],
  ["BattleError", "journey", (options) => battle.gameOdds(tinyGame(), options)],
  ["BattleError", "level", (options) => battle.journeyOdds(tinyGame(), "J", options)],
  ["BattleError", "seed", (options) => battle.checkGame(tinyGame(), options)],
  ["BattleError", "level", (options) => battle.compareGames(tinyGame(), tinyGame(), options)],
  ["BattleError", "levels", (options) => battle.oddsByLevel(tinyGame(), options)],
  ["RpgError", "level", (options) => rpg.createCharacter(rpg.Mage, "M", options)],
  ["RpgError", "tactics", (options) => rpg.withTraits(rpg.Mage, options)],
  ["RpgError", "cooldown", (options) => new rpg.Ability("Nap", 0, options)],
  ["RpgError", "party", (options) => rpg.runScript("", options)],
  ["RpgError", "classes", (options) => rpg.saveParty([], options)],
];

describe.each(CALLS)("%s, %s (%#)", (name, key, call) => {
  const refusal = (message) => expect.objectContaining({ name, code: "invalid-argument", message });

  test("an unknown option is refused by name, with the known ones", () => {
    expect(() => call({ colour: 1 })).toThrow(refusal(expect.stringMatching(`(?=.*colour)(?=.*${key})`)));
  });

  test("options are a plain object", () => {
    for (const wrong of [null, [], "text", new Map([[key, 1]])])
      expect(() => call(wrong)).toThrow(refusal(expect.any(String)));
  });

  test("undefined means not given", () => {
    expect(() => call({ [key]: undefined })).not.toThrow();
  });
});

test.each([
  () => rules.perft(nearlyWon(), 21),
  () => engine.search(nearlyWon(), { depth: 101 }),
  () => arena.formatChance(0.5, { decimals: 13 }),
  () => new rpn.Rational(1).round(1e6),
  () => new rules.Game({ rules: new Map() }),
])("a setting outside its range is a wrong call: %s", (call) => {
  expect(call).toThrow(expect.objectContaining({ code: "invalid-argument" }));
});

test.each([(seed) => new engine.Engine({ seed }), (seed) => new arena.Referee(...pair(), { seed })])(
  "a seed has up to 1,000 characters: %s",
  (call) => {
    call("x".repeat(1000));
    expect(() => call("x".repeat(1001))).toThrow(expect.objectContaining({ code: "limit-exceeded" }));
  },
);

test.each([
  [() => new rpg.Mage("M".repeat(201)), 200],
  [() => [...rpg.runScript("hero mage|M|10001")], 10_000],
  [() => rpn.evaluate("1 ".repeat(9), {}, { maxLength: 16 }), 16],
  [() => new battle.Battle({ ...sides(), foes: Array(1001).fill(0) }), 1000],
])("a limit is a field of its error: %s", (call, limit) => {
  expect(call).toThrow(expect.objectContaining({ code: "limit-exceeded", limit }));
});

test.each(Object.entries(LIBRARIES))(
  "whatever its functions are given, they throw only a %s",
  (name, library) => {
    const junk = [undefined, null, -1, Number.NaN, "?", {}, [], [null], () => {}];
    const callables = Object.entries(library).filter(
      ([key, value]) => typeof value === "function" && key !== name,
    );
    const strays = [];
    for (const [key, callable] of callables) {
      for (const args of junk.flatMap((first) => junk.map((rest) => [first, rest, rest]))) {
        try {
          if (/^[a-z]/.test(key)) callable(...args);
          else if (key !== "Board") new callable(...args);
        } catch (error) {
          // A content file has one kind of error, whichever package reads it.
          if (key === "loadGame" && error.name === "RpgError") continue;
          if (!(error instanceof library[name]) || error.name !== name) strays.push(`${key}: ${error}`);
        }
      }
    }
    expect(callables).not.toEqual([]);
    expect([...new Set(strays)]).toEqual([]);
  },
);

test.each(libraries())(
  "the error codes of $name are spelt alike, and each is explained",
  ({ name, folder }) => {
    const report = readFileSync(fromRoot(`api/${unscoped(name).replace("/", "-")}.api.md`), "utf8");
    const unions = report.match(/^export type \w*(Error|Refusal)Code = .*/gm).join();
    const codes = unions.match(/(?<=[=|] ")[^"]+/g);
    // The API reference is made from the doc comments of the file that declares them.
    const declaring = readdirSync(`${folder}/src`, { recursive: true })
      .filter((file) => file.endsWith(".ts"))
      .map((file) => readFileSync(`${folder}/src/${file}`, "utf8"))
      .filter((source) => /^export type \w*(Error|Refusal)Code\b/m.test(source));
    const explanations = declaring
      .join()
      .match(/\/\*\*.*?\*\//gs)
      .join();
    expect(codes.filter((code) => code.startsWith("invalid"))).toEqual(["invalid-argument"]);
    expect(
      codes.filter((code) => !/^[a-z]+(-[a-z]+)*$/.test(code) || !explanations.includes(`\`${code}\``)),
    ).toEqual([]);
  },
);
