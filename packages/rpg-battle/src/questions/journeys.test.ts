import { Ability, Warrior } from "@rpg/characters";
import { describe, expect, test } from "vitest";
import { exampleGame, plain, thrownBy } from "../../test/games.js";
import {
  Battle,
  balanceJourney,
  battleOdds,
  byTactics,
  gameOdds,
  journeyOdds,
  loadGame,
  playOut,
  setUpEncounter,
  warningsAboutGame,
} from "../index.js";

// The hero strikes first, fells an imp in three blows, and takes 40 on the way.
const HERO = plain("Hero", { stats: { agility: 20 } });
const IMP = plain("Imp", { attackPower: 20, stats: { maxHealth: 30 } });

function tripOf(encounters, { journey, cave, base, ...file } = {}) {
  const text = JSON.stringify({
    version: 3,
    rules: { damage: "power" },
    classes: [HERO, IMP],
    encounters: [{ name: "Cave", heroes: ["Hero"], foes: ["Imp"], ...cave }],
    journeys: [{ name: "Trip", encounters, ...journey }],
    ...file,
  });
  return loadGame(text, base);
}
const oddsOf = (game, options) => journeyOdds(game, "trip", { battles: 5, seed: 1, ...options });
const healthAfter = ({ stages }) => stages.map(({ after }) => after?.heroes[0].healthLeft);

test("wounds add up, until the party falls", () => {
  const odds = oddsOf(tripOf(["Cave", "Cave", "Cave", "Cave"]));
  expect(odds).toMatchObject({ name: "Trip", heroesWin: 0, foesWin: 1, expectedRounds: 7, battles: 5 });
  expect(healthAfter(odds)).toEqual([60, 20, undefined, undefined]);
  expect(odds.stages.map(({ reached, stopped, odds }) => [reached, stopped, odds?.heroesWin])).toEqual([
    [1, 0, 1],
    [1, 0, 1],
    [1, 1, 0],
    [0, 0, undefined],
  ]);
});

test("a journey of one encounter gives that encounter's odds", () => {
  const game = exampleGame();
  for (const name of Object.keys(game.encounters)) {
    const options = { battles: name === "Road" ? 150 : 20, seed: 3 };
    const { stages, ...whole } = journeyOdds(
      { ...game, journeys: { J: { name: "J", encounters: [name] } } },
      "J",
      options,
    );
    const { combatants, ...alone } = battleOdds(setUpEncounter(game, name), options);
    expect([whole, stages[0].odds.combatants]).toEqual([{ name: "J", ...alone }, combatants]);
  }
});

test.each([
  ["tactics", undefined],
  ["another player", (battle) => byTactics(battle)],
])("played by %s, a journey is the real battles of one party", (_, heroes) => {
  const encounters = ["Road", "Bridge", "Crypt"];
  const game = {
    ...exampleGame(),
    journeys: { Trip: { name: "Trip", encounters, heroes: exampleGame().encounters.Crypt.heroes } },
  };
  const finishers = Array.from({ length: 40 }, (_, index) => {
    const { heroes } = setUpEncounter(game, "Crypt");
    let { bag } = game.encounters.Road;
    for (const [stage, name] of encounters.entries()) {
      const seed = `1/${index + 1}${["", "/2", "/3"][stage]}`;
      const battle = new Battle({ ...setUpEncounter(game, name), heroes, bag }, { seed });
      playOut(battle);
      if (battle.outcome.winner !== "heroes") return undefined;
      bag = battle.bag();
    }
    return heroes[0];
  }).filter(Boolean);
  const mean = (key) =>
    expect.closeTo(finishers.reduce((sum, hero) => sum + hero[key], 0) / finishers.length, 9);
  const { heroesWin, stages } = oddsOf(game, { battles: 40, heroes });
  expect(heroesWin).toBe(finishers.length / 40);
  expect(stages[2].after.heroes[0]).toMatchObject({
    healthLeft: mean("health"),
    level: mean("level"),
    resourcesLeft: { mana: mean("mana") },
  });
});

test("mana, the bag, drops and levels carry over", () => {
  const game = tripOf(["Cave", "Cave"], {
    classes: [
      { ...HERO, abilities: ["Zap"], tactics: [{ use: "Zap" }, { use: "Bomb" }], experienceCurve: 15 },
      { ...IMP, rewards: { experience: 10, drops: ["Bomb", "Horn"] } },
    ],
    abilities: [{ name: "Zap", manaCost: 40, power: 30 }],
    consumables: [{ name: "Bomb", power: 30 }],
    items: [{ name: "Horn", slot: "head" }],
    cave: { bag: { Bomb: 9 } },
    journey: { bag: {} },
  });
  const [first, second] = oddsOf(game).stages;
  expect(first.after).toEqual({
    heroes: [{ name: "Hero", stands: 1, level: 1, healthLeft: 100, resourcesLeft: { mana: 10 } }],
    bag: { Bomb: 1 },
    drops: { Bomb: 1, Horn: 1 },
  });
  expect([second.odds.combatants[0].uses, second.after.bag, second.after.heroes[0].level]).toEqual([
    { Bomb: 1 },
    { Bomb: 1 },
    2,
  ]);
});

describe("a rest", () => {
  test("gives back a share of the maximum", () => {
    const stops = ["Cave", { rest: 0.25 }, "Cave", { rest: 1 }, "Cave"];
    expect(healthAfter(oddsOf(tripOf(stops)))).toEqual([60, 45, 60]);
  });

  test.each([
    [{ rest: 0.2 }, 20],
    [{ rest: 0.2, mana: 0 }, 10],
    [{ rest: 0, mana: 0.5 }, 35],
  ])("%j leaves %i mana, of the 10 that were left", (rest, mana) => {
    const game = tripOf(["Cave", rest, "Cave"], {
      classes: [{ ...HERO, abilities: ["Zap"], tactics: [{ use: "Zap" }] }, IMP],
      abilities: [{ name: "Zap", manaCost: 40, power: 30 }],
    });
    expect(oddsOf(game).stages[1].after.heroes[0].resourcesLeft).toEqual({ mana });
  });

  test.each([
    [false, 0],
    [true, 1],
  ])("with revives %s, lets the fallen fight %i times", (revives, attack) => {
    const game = tripOf(["Cave", { rest: 1, revives }, "Cave"], {
      classes: [
        HERO,
        plain("Page", { stats: { maxHealth: 1, agility: 15 }, attackPower: 0 }),
        { ...IMP, tactics: [{ use: "attack", pick: "weakest" }] },
      ],
      journey: { heroes: ["Hero", "Page"] },
    });
    const [first, second] = oddsOf(game).stages;
    expect([first.after.heroes[1].stands, second.odds.combatants[1].uses.attack ?? 0]).toEqual([0, attack]);
  });

  test.each([
    [[], 6],
    [["Weak"], 5],
  ])("that cures %j makes the next battle %i rounds long", (cures, rounds) => {
    // Hexed, the hero deals 5 for 10.
    const game = tripOf(["Cave", { rest: 1, cures }, "Cave"], {
      classes: [
        { ...HERO, attackPower: "strength" },
        { ...IMP, abilities: ["Hex"], tactics: [{ use: "Hex" }] },
      ],
      abilities: [{ name: "Hex", manaCost: 0, effects: ["Weak"] }],
      effects: [
        { name: "Weak", turns: "untilCured", repeat: "refresh", modifiers: [{ stat: "strength", flat: -5 }] },
      ],
    });
    expect(oddsOf(game).stages[1].odds.expectedRounds).toBe(rounds);
  });
});

test("a party goes on when its foes flee, and stops when it flees itself", () => {
  const fleeing = (classes) => oddsOf(tripOf(["Cave", "Cave"], { classes, rules: { flee: 1 } }));
  const tactics = [{ use: "flee" }];
  const [onward, back] = [fleeing([HERO, { ...IMP, tactics }]), fleeing([{ ...HERO, tactics }, IMP])];
  expect([onward.stages[1].reached, onward.fled, back.stages[1].reached, back.fled]).toEqual([1, 1, 0, 1]);
});

test("a level is the one at which the party sets out", () => {
  const { heroes } = oddsOf(tripOf(["Cave"]), { level: 4 }).stages[0].after;
  expect(heroes[0].level).toBe(4);
});

test("a user's class needs no copy, but a consumable that may change is refused", () => {
  class Secretive extends Warrior {
    #power = 30;
    attackPower() {
      return this.#power;
    }
  }
  class Wand extends Ability {
    charges = 1;
  }
  const cave = { heroes: ["Secretive"] };
  const base = { classes: { Secretive } };
  const { encounters, journeys } = gameOdds(tripOf(["Cave", "Cave"], { base, cave }), { battles: 5 });
  expect([encounters[0].heroesWin, journeys[0].heroesWin]).toEqual([1, 1]);
  const withWand = tripOf(["Cave"], { base: { consumables: { Wand: new Wand("Wand", 0, 1) } } });
  expect(thrownBy(() => oddsOf(withWand))).toMatchObject({
    name: "BattleError",
    message: expect.stringContaining('"Wand" may change'),
  });
});

test.each([
  ["Hero", "maxHealth", [120, 121]],
  // At 20 health an imp falls in two blows, and the three of them deal 60.
  ["foes", "maxHealth", [21, 20]],
])("balancing %s reaches every battle", (of, adjust, values) => {
  const { below, above } = balanceJourney(tripOf(["Cave", "Cave", "Cave"]), "Trip", {
    of,
    adjust,
    battles: 30,
    seed: 1,
  });
  expect([below.value, above.value]).toEqual(values);
});

test("a game's odds are narrowed by name, and an unknown name is refused with the known ones", () => {
  const game = tripOf(["Cave"]);
  const counts = (options) =>
    Object.values(gameOdds(game, { battles: 1, ...options })).map(({ length }) => length);
  expect([{}, { encounter: "cave" }, { journey: "TRIP" }].map(counts)).toEqual([
    [1, 1],
    [1, 0],
    [0, 1],
  ]);
  expect(thrownBy(() => journeyOdds(game, "Tour"))).toMatchObject({
    code: "unknown-journey",
    message: 'Unknown journey "Tour". Choose from: Trip.',
  });
});

test("the warnings about a journey are about its own party", () => {
  const game = tripOf(["Cave", "Cave"], {
    classes: [HERO, IMP, plain("Monk", { elements: { fier: 2 } })],
    journey: { heroes: ["Monk"] },
  });
  expect([warningsAboutGame(game, { encounter: "Cave" }), warningsAboutGame(game)]).toEqual([
    [],
    [expect.stringContaining('"fier"')],
  ]);
});
