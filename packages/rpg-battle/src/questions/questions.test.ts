import { describe, expect, test } from "vitest";
import { exampleGame, gameOf, plain, thrownBy } from "../../test/games.js";
import { checkGame, compareGames, gameOdds, lookAhead, measureImpact, oddsByLevel } from "../index.js";

/** A strikes once, and wins if that lands. Otherwise B wins, in the second round. */
const oneBlow = (chance, encounter) =>
  gameOf(
    {
      rules: { hit: `strength == 1 ? ${chance} : 1` },
      classes: [
        plain("A", {
          stats: { strength: 1, maxHealth: 20 },
          abilities: ["Jab"],
          tactics: [{ use: "Jab" }, { use: "guard" }],
        }),
        plain("B", { attackPower: 19, stats: { maxHealth: 1 } }),
      ],
      abilities: [{ name: "Jab", manaCost: 50, power: 5 }],
    },
    ["A"],
    ["B"],
    encounter,
  );

describe("checking", () => {
  const check = (expect, options) => checkGame(oneBlow(0.7, { expect }), options);

  test.each([
    [{ heroesWin: [0.5, 0.9] }, true],
    [{ heroesWin: [0.85, 1] }, false],
    [{ heroesWin: [0, 0.5] }, false],
    [{ rounds: [1, 2] }, true],
    [{ rounds: [2, 9] }, false],
  ])("%j is clear at the first look", (ranges, passes) => {
    expect(check(ranges)).toMatchObject({
      passes,
      checks: [{ name: "E", isWithin: passes, isClear: true, battles: 400 }],
    });
  });

  test("plays on while an end is within the interval, and finds the true figures", () => {
    const { checks } = check({ heroesWin: [0.67, 1], rounds: [1, 2] });
    expect(checks).toMatchObject([
      { figure: "heroesWin", isClear: true, found: expect.closeTo(0.7, 1) },
      { figure: "rounds", isClear: true, found: expect.closeTo(1.3, 1) },
    ]);
    expect(checks[0].battles).toBeGreaterThan(1000);
  });

  test("at the limit, goes by the figure and says that it is not clear, the same each time", () => {
    const [result, again] = [1, 2].map(() => check({ heroesWin: [0.7, 1] }, { battles: 1000 }));
    const [{ found, isWithin, isClear, battles }] = result.checks;
    expect([isClear, battles, isWithin, result.passes]).toEqual([false, 1000, found >= 0.7, found >= 0.7]);
    expect(again).toEqual(result);
  });

  test("a range up to 1 is clear for heroes who always win", () => {
    expect(checkGame(oneBlow(1, { expect: { heroesWin: [0.9, 1] } })).checks).toMatchObject([
      { isClear: true, isWithin: true },
    ]);
  });

  test("the example game passes, and tells what it leaves unchecked", () => {
    const game = exampleGame();
    const encounters = { ...game.encounters, Road: { ...game.encounters.Road, expect: undefined } };
    const { passes, checks, unchecked } = checkGame({ ...game, encounters }, { battles: 200 });
    expect([passes, checks.at(-1).kind, unchecked[0]]).toEqual([
      true,
      "journey",
      { kind: "encounter", name: "Road" },
    ]);
  });

  test("a check that could not fail is refused", () => {
    expect(thrownBy(() => check({})).code).toBe("missing-content");
  });
});

describe("comparing", () => {
  test("a game with itself gives no difference", () => {
    const { changes } = compareGames(exampleGame(), exampleGame(), { battles: 30 });
    const none = { change: 0, isNoise: true };
    expect(changes.map(({ kind }) => kind)).toContain("journey");
    for (const change of changes)
      expect(change).toMatchObject({ isSame: true, heroesWin: none, rounds: none, healthShare: none });
  });

  test("finds each figure's known difference", () => {
    const [change] = compareGames(oneBlow(0.7), oneBlow(0.6), { battles: 2000, seed: 1 }).changes;
    // A win takes one round and no health, and a loss two rounds and all of it.
    for (const [figure, truth] of Object.entries({ heroesWin: -0.1, rounds: 0.1, healthShare: -0.1 })) {
      const { low, high } = change[figure].interval;
      expect([low < truth, truth < high, high - low < 0.04]).toEqual([true, true, true]);
    }
  });

  test("the same seeds tell a small change that separate odds could not", () => {
    const { heroesWin } = compareGames(oneBlow(0.5), oneBlow(0.52), { battles: 1000, seed: 1 }).changes[0];
    expect(heroesWin.isNoise).toBe(false);
    expect(heroesWin.interval.high - heroesWin.interval.low).toBeLessThan(0.025);
    expect(heroesWin.before).toBe(gameOdds(oneBlow(0.5), { battles: 1000, seed: 1 }).encounters[0].heroesWin);
  });

  test("an edit that only moves the dice changes battles, and is noise", () => {
    const { changes } = compareGames(oneBlow(0.5), oneBlow("1d2 - 1"), { battles: 1000, seed: 1 });
    expect(changes).toMatchObject([{ isSame: false, heroesWin: { isNoise: true } }]);
  });

  test("names what only one version has, and refuses two that share nothing", () => {
    const game = oneBlow(1);
    const named = (...names) => ({
      ...game,
      encounters: Object.fromEntries(names.map((name) => [name, { ...game.encounters.E, name }])),
    });
    expect(compareGames(named("Old", "cave"), named("Cave", "New"), { battles: 30 })).toMatchObject({
      changes: [{ name: "Cave" }],
      added: [{ name: "New" }],
      removed: [{ name: "Old" }],
    });
    expect(thrownBy(() => compareGames(named("Old"), named("New"))).code).toBe("missing-content");
  });
});

describe("what matters", () => {
  // Each has 100 health and three blows, and A strikes first. A deals 40 + 40 + 20, and B 40 + 30 + 30.
  const game = gameOf(
    {
      rules: { damage: "power" },
      classes: [
        plain("A", {
          attackPower: "strength",
          abilities: ["Zap", "Nap"],
          equipment: ["Axe"],
          tactics: [{ use: "Zap" }, { use: "Bomb" }],
        }),
        plain("B", { attackPower: 30, abilities: ["Zap"], tactics: [{ use: "Zap" }] }),
      ],
      abilities: [
        { name: "Zap", manaCost: 50, power: 40 },
        { name: "Nap", manaCost: 0, target: "self", heal: 1 },
      ],
      consumables: [{ name: "Bomb", power: 40 }],
      items: [{ name: "Axe", slot: "hand", modifiers: [{ stat: "strength", flat: 10 }] }],
    },
    ["A"],
    ["B"],
    { bag: { Bomb: 1 } },
  );
  const impactsOf = (content, options) =>
    measureImpact(content, { encounter: "E", battles: 30, seed: 1, ...options });

  test("takes each ability, consumable and worn item from one side at a time", () => {
    const { heroesWin, impacts } = impactsOf(game);
    const rows = impacts.map((one) => [
      one.side,
      one.kind,
      one.name,
      one.uses,
      one.heroesWin.after,
      one.healthShare.after,
      one.isSame,
    ]);
    expect(heroesWin).toBe(1);
    expect(rows).toEqual([
      ["heroes", "ability", "Zap", 1, 0, 0, false],
      ["heroes", "consumable", "Bomb", 1, 0, 0, false],
      ["heroes", "item", "Axe", 0, 0, 0, false],
      ["foes", "ability", "Zap", 1, 1, expect.closeTo(0.4, 9), false],
      ["heroes", "ability", "Nap", 0, 1, expect.closeTo(0.3, 9), true],
    ]);
  });

  test("holds for a player that looks ahead", () => {
    // This game has no luck, so each position is thought about once.
    const known = new Map();
    const heroes = (battle) => {
      const key = JSON.stringify([battle, battle.choices()]);
      if (!known.has(key)) known.set(key, lookAhead(battle));
      return known.get(key);
    };
    const zap = impactsOf(game, { heroes }).impacts.find(
      ({ side, name }) => side === "heroes" && name === "Zap",
    );
    expect(zap.heroesWin).toMatchObject({ before: 1, after: 0 });
  });

  test("on a journey, finds what is dropped and learned on the way", () => {
    const content = gameOf(
      {
        classes: [
          plain("A", { unlocks: [{ level: 2, ability: "Zap" }], tactics: [{ use: "Bomb" }, { use: "Zap" }] }),
          plain("B", { attackPower: 1, rewards: { experience: 100, drops: ["Bomb"] } }),
        ],
        abilities: [{ name: "Zap", manaCost: 50, power: 40 }],
        consumables: [{ name: "Bomb", power: 40 }],
        journeys: [{ name: "J", encounters: ["E", "E"] }],
      },
      ["A"],
      ["B"],
    );
    const { impacts } = impactsOf(content, { encounter: undefined, journey: "J" });
    expect(impacts.map(({ name, rounds }) => [name, rounds.change]).sort()).toEqual([
      ["Bomb", 3],
      ["Zap", 3],
    ]);
  });

  test("needs one encounter or one journey", () => {
    expect(thrownBy(() => measureImpact(game, {})).code).toBe("invalid-argument");
  });
});

describe("the curve", () => {
  // A gains 10 health a level, and needs 111 to outlast B.
  const classes = [plain("A", { growth: { defense: 0 } }), plain("B", { stats: { maxHealth: 120 } })];
  const curve = (file, hero, options) =>
    oddsByLevel(gameOf({ classes, ...file }, [hero], ["B"]), { battles: 3, ...options });

  test("has the chance at each level", () => {
    const { rows } = curve({}, "A", { levels: [1, 2, 3, 9] });
    expect(rows[0].odds.map(({ level, heroesWin }) => [level, heroesWin])).toEqual([
      [1, 0],
      [2, 0],
      [3, 1],
      [9, 1],
    ]);
  });

  test.each([
    [{}, "A", 10],
    [{ maxLevel: 4 }, "A", 4],
    [{}, { class: "A", level: 12 }, 17],
  ])("with %j and %j, goes up to level %i", (file, hero, last) => {
    expect(curve(file, hero).levels).toEqual(Array.from({ length: last }, (_, index) => index + 1));
  });

  test.each([[[]], [[0]], [3]])("refuses the levels %j", (levels) => {
    expect(thrownBy(() => curve({}, "A", { levels })).code).toBe("invalid-argument");
  });
});

test.each([
  [gameOdds, {}],
  [checkGame, {}],
  [oddsByLevel, { levels: [1, 2] }],
  [measureImpact, { encounter: "E" }],
  [(game, options) => compareGames(game, game, options), {}],
])("progress only grows, and ends at 1 (%#)", (ask, options) => {
  const shares = [];
  const game = {
    ...oneBlow(0.5, { expect: { heroesWin: [0.5, 1] } }),
    journeys: { J: { name: "J", encounters: ["E", "E"] } },
  };
  ask(game, { battles: 320, ...options, onProgress: (share) => shares.push(share) });
  expect([shares.length > 2, shares.at(-1), shares]).toEqual([
    true,
    1,
    shares.toSorted((one, other) => one - other),
  ]);
});
