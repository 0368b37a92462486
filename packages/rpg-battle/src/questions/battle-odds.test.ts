import { duelOdds, Fighter, Weapon } from "@arena/core";
import { Ability, narrate, saveParty, Warrior } from "@rpg/characters";
import { describe, expect, test } from "vitest";
import { exampleGame, gameOf, plain, thrownBy } from "../../test/games.js";
import {
  Battle,
  balanceBattle,
  balanceEncounter,
  battleOdds,
  byTactics,
  lookAhead,
  playOut,
  setUpEncounter,
} from "../index.js";

test("one against one agrees with the exact odds of a duel", () => {
  const game = gameOf(
    {
      rules: { hit: 0.8, critical: 0.1, damage: "max(0, power * (critical ? 2 : 1) - targetDefense)" },
      classes: [
        plain("A", { attackPower: "1d8 + 3", stats: { maxHealth: 30, defense: 2 } }),
        plain("B", { attackPower: "2d8", stats: { maxHealth: 40 } }),
      ],
    },
    ["A"],
    ["B"],
  );
  const blows = { missChance: 0.2, criticalChance: 0.1 };
  const exact = duelOdds(
    new Fighter("A", 30, Weapon.fromDice("", "1d8+3", blows), { armour: 2 }),
    new Fighter("B", 40, Weapon.fromDice("", "2d8", blows)),
    { starter: "fighter1" },
  );
  const { heroesWin, battles, expectedRounds } = battleOdds(setUpEncounter(game, "E"), { seed: 1 });
  expect(Math.abs(heroesWin - exact.fighter1Wins)).toBeLessThan(4 * Math.sqrt(0.25 / battles));
  // A duel's round is one blow, and a battle's is two. The heroes' wins end on the first of those.
  expect(expectedRounds).toBeCloseTo((exact.expectedRounds + exact.fighter1Wins) / 2, 1);
});

test("the figures of a battle with no chance in it are its own", () => {
  const classes = [
    plain("A", { abilities: ["Zap"], tactics: [{ use: "Zap" }] }),
    plain("B", { stats: { maxHealth: 35 } }),
  ];
  const game = gameOf({ classes, abilities: [{ name: "Zap", manaCost: 50, power: 20 }] }, ["A"], ["B"]);
  expect(battleOdds(setUpEncounter(game, "E"), { battles: 100, seed: 7 })).toEqual({
    heroesWin: 1,
    interval: { low: expect.closeTo(100 / (100 + 1.96 ** 2), 12), high: 1 },
    foesWin: 0,
    draw: 0,
    fled: 0,
    expectedRounds: 3,
    rounds: [0, 0, 0, 1],
    combatants: [
      {
        name: "A",
        side: "heroes",
        falls: 0,
        dealt: 40,
        taken: 20,
        healed: 0,
        healthLeft: 80,
        resourcesLeft: { mana: 0 },
        uses: { attack: 2, Zap: 1 },
      },
      {
        name: "B",
        side: "foes",
        falls: 1,
        dealt: 20,
        taken: 40,
        healed: 0,
        healthLeft: 0,
        resourcesLeft: { mana: 50 },
        uses: { attack: 2 },
      },
    ],
    battles: 100,
    seed: "7",
  });
});

test.each([undefined, (battle) => byTactics(battle)])(
  "what is left is counted before a new level heals (%#)",
  (heroes) => {
    const classes = [plain("A"), plain("B", { stats: { maxHealth: 20 }, rewards: { experience: 500 } })];
    const content = {
      ...gameOf({ classes, stats: { rage: 7, luck: 1 } }, ["A"], ["B"]),
      resources: ["rage"],
    };
    const [hero] = battleOdds(setUpEncounter(content, "E"), { battles: 2, heroes }).combatants;
    expect([hero.healthLeft, hero.resourcesLeft]).toEqual([90, { mana: 50, rage: 7 }]);
  },
);

test("damage to oneself is taken, and not dealt", () => {
  const abilities = [{ name: "Recoil", steps: [{ power: 100 }, { to: "self", lose: { health: 30 } }] }];
  const classes = [plain("A", { abilities: ["Recoil"], tactics: [{ use: "Recoil" }] }), plain("B")];
  const game = gameOf({ classes, abilities }, ["A"], ["B"]);
  expect(battleOdds(setUpEncounter(game, "E"), { battles: 1 }).combatants[0]).toMatchObject({
    dealt: 100,
    taken: 30,
  });
});

test("an ability or a consumable is not counted with the built-in choice of the same name", () => {
  const choices = [
    { type: "ability", ability: "attack", target: "B" },
    { type: "item", item: "guard", target: "B" },
    { type: "guard" },
  ];
  const makeSetup = () => {
    const [hero, foe] = [new Warrior("A"), new Warrior("B")];
    hero.learnAbility(new Ability("attack", 0, 1));
    const content = { consumables: { guard: new Ability("guard", 0, 1) } };
    return { heroes: [hero], foes: [foe], content, bag: { guard: 1 }, maxRounds: 5 };
  };
  const heroes = (battle) => choices[battle.round - 1] ?? { type: "attack", target: "B" };
  expect(battleOdds(makeSetup, { battles: 1, heroes }).combatants[0].uses).toEqual({
    attack: 2,
    guard: 1,
    "attack (ability)": 1,
    "guard (item)": 1,
  });
});

test("a simulation is the real battles of its seeds, and leaves the caller's characters untouched", () => {
  const game = exampleGame();
  const setup = setUpEncounter(game, "Crypt");
  const before = saveParty([...setup.heroes, ...setup.foes], game);
  const real = Array.from(
    { length: 20 },
    (_, index) => new Battle(setUpEncounter(game, "Crypt"), { seed: `x/${index + 1}` }),
  );
  for (const battle of real) playOut(battle);
  expect(battleOdds(setup, { battles: 20, seed: "x" })).toMatchObject({
    heroesWin: real.filter(({ outcome }) => outcome.winner === "heroes").length / 20,
    expectedRounds: real.reduce((sum, { round }) => sum + round, 0) / 20,
  });
  expect(saveParty([...setup.heroes, ...setup.foes], game)).toBe(before);
});

describe("odds with a user's code in play", () => {
  const bonuses = new WeakMap();
  class Blessed extends Warrior {
    attackPower() {
      return bonuses.get(this) ?? 18;
    }
  }
  class Wand extends Ability {
    charges = 2;
    use(user, target) {
      return this.charges-- > 0 ? super.use(user, target) : 0;
    }
  }
  const changed =
    (change, Class = Warrior) =>
    () => {
      const hero = new Class("Hero");
      change(hero);
      return { heroes: [hero], foes: [new Warrior("Foe")], content: { rules: { hit: () => 0.7 } } };
    };
  const played = (makeSetup) =>
    Array.from({ length: 60 }, (_, index) => new Battle(makeSetup(), { seed: `1/${index + 1}` })).filter(
      (battle) => playOut(battle) && battle.outcome.winner === "heroes",
    ).length / 60;

  test.each([
    ["watchOnly", changed((hero) => hero.on("damaged", () => hero.heal(8)))],
    ['ownState = "fields"', changed((hero) => bonuses.set(hero, 25), Blessed)],
    ['ownState = "none"', changed((hero) => hero.learnAbility(new Wand("Wand", 0, 40)))],
    [
      "takeDamage was replaced",
      changed((hero) =>
        Object.assign(hero, { takeDamage: (amount) => Warrior.prototype.takeDamage.call(hero, amount / 2) }),
      ),
    ],
  ])("are refused for copies, with %j, and right for a function", (advice, makeSetup) => {
    expect(() => battleOdds(makeSetup())).toThrow(new RegExp(`${advice}.* give a function`));
    for (const copy of [lookAhead, (battle) => battle.clone()])
      expect(() => copy(new Battle(makeSetup()))).toThrow(advice);
    expect(battleOdds(makeSetup, { battles: 60, seed: 1 }).heroesWin).toBe(played(makeSetup));
  });

  test("need no function for a listener that only watches", () => {
    const lines = [];
    const makeSetup = changed((hero) => narrate(hero, (line) => lines.push(line)));
    const { heroesWin } = battleOdds(makeSetup(), { battles: 60, seed: 1 });
    expect([lines.length, heroesWin]).toEqual([0, played(makeSetup)]);
  });

  test("are refused for a consumable that may change, and for characters that have fought", () => {
    const setup = changed(() => {})();
    expect(() =>
      battleOdds({ ...setup, content: { consumables: { Wand: new Wand("Wand", 0, 1) } } }),
    ).toThrow('"Wand" may change');
    expect(() => battleOdds(() => setup)).toThrow("has fought already");
    expect(() => battleOdds(setup)).toThrow("is standing");
  });
});

test("a precision takes the battles that it needs", () => {
  const coin = gameOf(
    { rules: { order: "1d1000000" }, classes: [plain("A", { stats: { maxHealth: 1 } })] },
    ["A"],
    ["A"],
  );
  const { battles, interval } = battleOdds(setUpEncounter(coin, "E"), { precision: 0.05, seed: 1 });
  expect([battles > 370 && battles <= 384, interval.high - interval.low <= 0.1]).toEqual([true, true]);
  expect(thrownBy(() => battleOdds(setUpEncounter(coin, "E"), { precision: 1e-5 }))).toMatchObject({
    code: "limit-exceeded",
    limit: 1e7,
  });
});

test("looking ahead finds the ability that the tactics never use", () => {
  const classes = [plain("A", { abilities: ["Smite"] }), plain("B", { attackPower: "25 + 1d10" })];
  const setup = setUpEncounter(
    gameOf({ classes, abilities: [{ name: "Smite", manaCost: 25, power: 45 }] }, ["A"], ["B"]),
    "E",
  );
  expect(
    [undefined, lookAhead].map((heroes) => battleOdds(setup, { battles: 5, seed: 1, heroes }).heroesWin),
  ).toEqual([0, 1]);
});

test("looking ahead among many choices still tries each kind", () => {
  const classes = [plain("A", { abilities: ["Quake"] }), plain("B", { attackPower: 50 })];
  const abilities = [{ name: "Quake", manaCost: 0, power: 100, target: "allEnemies" }];
  const battle = new Battle(setUpEncounter(gameOf({ classes, abilities }, ["A"], Array(60).fill("B")), "E"));
  expect(lookAhead(battle)).toEqual({ type: "ability", ability: "Quake" });
});

describe("balancing", () => {
  // A has two blows before it falls. With 1d10 each, it deals 11 or more 55% of the time, and 12 or more 45%.
  const classes = [
    plain("A", { attackPower: "1d10 + strength", stats: { maxHealth: 20, strength: 0 } }),
    plain("B", { stats: { maxHealth: 15 }, growth: { agility: 0 } }),
  ];
  const game = gameOf({ classes, rules: { damage: "power" } }, ["A"], ["B"]);
  const balance = (options) => balanceEncounter(game, "E", { seed: 1, battles: 1500, ...options });
  const valuesOf = ({ below, above }) => [below.value, above.value];

  test("finds the values on either side, and spends few battles far from them", () => {
    const { reachable, nearest, below, above, tried, current } = balance({
      of: "b",
      adjust: "health",
      chance: 0.5,
    });
    expect([reachable, current, below.value, above.value]).toEqual([true, 15, 12, 11]);
    expect([below.heroesWin, above.heroesWin]).toEqual([expect.closeTo(0.45, 1), expect.closeTo(0.55, 1)]);
    expect([below, above]).toContain(nearest);
    expect(tried.at(-1).battles).toBeLessThan(50);
  });

  test("goes either way: strength 2 deals 15 or more 55% of the time, and 1 does 36%", () => {
    expect(valuesOf(balance({ of: "heroes", adjust: "strength" }))).toEqual([1, 2]);
  });

  test("adjusts a level, with its growth", () => {
    // At level 2, A has a third blow, and a point of strength.
    expect(valuesOf(balance({ of: "A", adjust: "level", chance: 0.8 }))).toEqual([1, 2]);
  });

  test("says when no value will do", () => {
    const { reachable, nearest, below, above, tried, remarks } = balance({
      of: "B",
      adjust: "intelligence",
      chance: 0.9,
    });
    expect([reachable, below, above, tried[0].value, tried.at(-1).value]).toEqual([
      false,
      nearest,
      undefined,
      0,
      200,
    ]);
    expect(remarks).toEqual([expect.stringMatching(/gets no nearer than \d+\.\d% at \d+/)]);
  });

  // Each side strikes for 10, and A first.
  const even = (file, heroes, foes) =>
    gameOf(
      { classes: [plain("A"), plain("B", { growth: { agility: 0, defense: 0 } })], ...file },
      heroes,
      foes,
    );
  const advice = (content, options) => balanceEncounter(content, "E", { seed: 1, battles: 50, ...options });

  test("advises the number that the file holds, before growth, and says when no value is near", () => {
    // At level 5, B has gained 40. A deals 100 before it falls.
    const result = advice(even({}, ["A"], [{ class: "B", level: 5 }]), { of: "B", chance: 0.6 });
    expect(result).toMatchObject({ current: 100, isNear: false, above: { value: 60 }, below: { value: 61 } });
    expect(result.remarks).toEqual([expect.stringContaining("jumps from 100.0% at 60 to 0.0% at 61")]);
  });

  test("stays within the last level", () => {
    const { reachable, tried } = advice(even({ maxLevel: 5 }, ["A"], ["B", "B", "B"]), {
      of: "A",
      adjust: "level",
    });
    expect([reachable, tried.at(-1).value]).toEqual([false, 5]);
  });

  test("says when the battles that the heroes do not win are draws", () => {
    const classes = [
      plain("A", { attackPower: "1d20" }),
      plain("B", { attackPower: 0, stats: { maxHealth: 2000 } }),
    ];
    const { nearest, remarks } = advice(even({ classes, rules: { damage: "power" } }, ["A"], ["B"]), {
      of: "B",
    });
    expect([nearest.draw + nearest.heroesWin, remarks]).toEqual([1, [expect.stringContaining("are draws")]]);
  });

  test("says when the number in the file would change others too", () => {
    expect(advice(even({}, ["A"], ["B", "B"]), { of: "B 2" }).remarks.at(-1)).toContain(
      "would also change B 1",
    );
  });

  test.each([{}, { maxLevel: 9 }])("says when no file holds the stat, given %j", (file) => {
    const content = even(file, ["Warrior"], ["B"]);
    expect(advice(content, { of: "heroes" }).remarks.at(-1)).toContain("Warrior is built in");
    expect(advice(content, { of: "heroes", adjust: "level" }).remarks.join()).not.toContain("built in");
  });

  test("needs no copy of a user's class", () => {
    class Secretive extends Warrior {
      #power = 20;
      attackPower() {
        return this.#power;
      }
    }
    const base = even({}, ["A"], ["B"]);
    const content = {
      classes: { ...base.classes, Secretive },
      encounters: { E: { name: "E", heroes: [{ class: "Secretive" }], foes: [{ class: "A" }] } },
    };
    const { below, above } = advice(content, { of: "A" });
    // It outlasts the blows that it takes before its last.
    const hero = new Secretive("S");
    const blows = Math.ceil(hero.health / (10 - hero.defense / 2)) - Number(hero.agility < 10);
    expect([above.value, below.value]).toEqual([20 * blows, 20 * blows + 1]);
  });

  test("takes any number through a function", () => {
    const setupAt = (maxRounds) => ({ ...setUpEncounter(game, "E"), maxRounds });
    const result = balanceBattle(setupAt, { min: 1, max: 50, chance: 0.1, battles: 300, seed: 1 });
    expect(valuesOf(result)).toEqual([1, 2]);
  });

  test.each([
    [{ of: "C" }, "unknown-character"],
    [{ of: "A", adjust: "luck" }, "unknown-stat"],
    [{ of: "A", min: 0 }, "invalid-argument"],
    [{ of: "A", chance: 50 }, "invalid-argument"],
  ])("%j is refused as %s", (options, code) => expect(thrownBy(() => balance(options)).code).toBe(code));
});
