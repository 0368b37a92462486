import { isDeepStrictEqual } from "node:util";
import { Ability, Effect, Mage, Rogue, statOf, Warrior } from "@rpg/characters";
import { describe, expect, test } from "vitest";
import {
  attack,
  battleOf,
  exampleGame,
  GUARD,
  gameOf,
  linesOf,
  plain,
  thrownBy,
  use,
} from "../test/games.js";
import {
  Battle,
  byTactics,
  describeChoice,
  playOut,
  previewChoice,
  saveBattle,
  setUpEncounter,
  warningsAbout,
  withDice,
} from "./index.js";

const [A, B] = [plain("A"), plain("B")];
const healths = (battle) => battle.combatants.map(({ character }) => character.health);

describe("turns", () => {
  test("go by order; on a tie heroes go first, then the list's order; namesakes are numbered", () => {
    const classes = [A, B, plain("Fast", { stats: { agility: 11 } }), plain("B 1")];
    expect(battleOf({ classes }, ["B", "A"], ["B", "Fast", "B 1"]).opening).toEqual([
      { type: "roundStarted", round: 1, order: ["Fast", "B 2", "A", "B 3", "B 1"] },
    ]);
  });

  test("the fallen lose their turn, and the round in which a side falls counts", () => {
    const battle = battleOf({ classes: [A, plain("B", { stats: { maxHealth: 10 } })] }, ["A"], ["B", "B"]);
    battle.play(attack("B 1"));
    expect(battle.actor.name).toBe("B 2");
    battle.play(attack("A"));
    expect(linesOf(battle.play(attack("B 2")))).toEqual([
      "A attacks B 2",
      "B 2 takes 10 damage (HP 0)",
      "B 2 is defeated!",
      "The heroes win!",
    ]);
    expect([battle.outcome.rounds, battle.actor, battle.choices()]).toEqual([2, undefined, []]);
  });

  test("a stun costs a turn, and an effect that one gave oneself neither acts nor loses a turn yet", () => {
    const battle = battleOf(
      {
        classes: [plain("A", { abilities: ["Bash", "Rage"] }), B],
        abilities: [
          { name: "Bash", manaCost: 0, effects: ["Dazed"] },
          { name: "Rage", manaCost: 0, target: "self", effects: ["Rage"] },
        ],
        effects: [
          { name: "Dazed", turns: 1, repeat: "refresh", stuns: true },
          { name: "Rage", turns: 1, repeat: "refresh", damagePerTurn: 1 },
        ],
      },
      ["A"],
      ["B"],
    );
    expect(linesOf(battle.play(use("Bash", "B")))).toEqual([
      "A uses Bash on B",
      "B is under Dazed for 1 turn",
      "B is stunned, and loses the turn",
      "B is no longer under Dazed",
      "Round 2",
    ]);
    expect(linesOf(battle.play(use("Rage")))).toEqual(["A uses Rage", "A is under Rage for 1 turn"]);
    battle.play(GUARD);
    expect(linesOf(battle.play(GUARD))).toEqual([
      "A guards",
      "A takes 1 damage from Rage (HP 99)",
      "A is no longer under Rage",
    ]);
  });

  test("a battle that cannot end is a draw", () => {
    const setup = setUpEncounter(gameOf({ classes: [A, B], rules: { hit: 0 } }, ["A"], ["B"]), "E");
    const battle = new Battle({ ...setup, maxRounds: 3 });
    expect(playOut(battle).filter(({ type }) => type === "missed")).toHaveLength(6);
    expect(battle.outcome).toEqual({
      winner: undefined,
      reason: "round-limit",
      rounds: 3,
      experience: 0,
      drops: [],
    });
  });

  test("a side that has no one standing is refused", () => {
    const [hero, foe] = [new Mage("M"), new Rogue("R")];
    hero.health = 0;
    expect(() => new Battle({ heroes: [hero], foes: [foe] })).toThrow("None of the heroes is standing");
  });

  test("one who is felled from outside in its own turn can only pass", () => {
    const battle = battleOf({ classes: [A, B] }, ["A", "A"], ["B"]);
    battle.actor.character.health = 0;
    expect([battle.choices(), byTactics(battle), battle.check(attack("B")).code]).toEqual([
      [{ type: "pass" }],
      { type: "pass" },
      "cannot-act",
    ]);
    battle.play({ type: "pass" });
    expect(battle.actor.name).toBe("A 2");
  });
});

describe("blows", () => {
  const FIRE = { name: "Fire", manaCost: 7, target: "allEnemies", element: "Fire", power: 20 };

  test("by default are the brief's, times the element's rate, doubled when critical; the cost is paid once", () => {
    const foes = [2, 0, 0.5].map((fire, index) =>
      plain(`F${index}`, { stats: { defense: 5 }, elements: { fire } }),
    );
    const battle = battleOf(
      { classes: [plain("A", { abilities: ["Fire"] }), ...foes], abilities: [FIRE], rules: { critical: 1 } },
      ["A"],
      ["F0", "F1", "F2"],
    );
    expect(linesOf(battle.play(use("Fire")))).toEqual([
      "A uses Fire",
      "F0 takes 70 damage (critical, weakness, HP 30)",
      "F1 takes 0 damage (critical, immune, HP 100)",
      "F2 takes 17.5 damage (critical, resisted, HP 82.5)",
    ]);
    expect(battle.combatants[0].character.mana).toBe(43);
  });

  test("follow the game's formula and its own stats, exactly, unless the ability has its own", () => {
    const battle = battleOf(
      {
        stats: { luck: 90 },
        rules: { damage: "floor(targetLuck * 0.7) - power" },
        classes: [plain("A", { abilities: ["Fire"] })],
        abilities: [{ ...FIRE, rules: { damage: "power - 50" } }],
      },
      ["A"],
      ["Rogue"],
    );
    battle.play(attack("A"));
    battle.play(use("Fire"));
    expect([healths(battle), statOf(battle.combatants[1].character, "luck")]).toEqual([[55.6, 100], 90]);
  });

  test("that miss bring no effect, while what strikes no blow never misses", () => {
    const abilities = [
      { name: "Bite", manaCost: 0, power: 1, effects: ["E"] },
      { name: "Hex", manaCost: 0, effects: ["E"] },
    ];
    const file = {
      rules: { hit: 0 },
      classes: [plain("A", { abilities: ["Bite", "Hex"] })],
      abilities,
      effects: [{ name: "E", turns: 9, repeat: "stack" }],
    };
    const battle = battleOf(file, ["A"], ["A"]);
    expect(linesOf(battle.play(use("Bite", "A 2")))).toEqual(["A 1 uses Bite on A 2", "A 1 misses A 2"]);
    expect(linesOf(battle.play(use("Hex", "A 1")))).toContain("A 1 is under E for 9 turns");
  });

  test("are halved by a guard, until the guard's next turn", () => {
    const battle = battleOf({ classes: [A, B] }, ["A"], ["B"]);
    for (const choice of [GUARD, attack("A"), attack("B"), attack("A")]) battle.play(choice);
    expect(healths(battle)).toEqual([85, 90]);
  });

  test("of a poison say who applied each stack, and with what", () => {
    const file = {
      classes: [plain("A", { abilities: ["Bite"] }), B],
      abilities: [{ name: "Bite", manaCost: 0, effects: ["Poison"] }],
      effects: [{ name: "Poison", turns: 2, repeat: "stack", maxStacks: 2, damagePerTurn: 3 }],
    };
    const battle = battleOf(file, ["A", "A", "A"], ["B"]);
    for (let biters = 0; biters < 3; biters++) battle.play(use("Bite", "B"));
    expect(battle.play(GUARD).filter(({ type }) => type === "damaged")).toMatchObject(
      ["A 2", "A 3"].map((actor) => ({ actor, target: "B", amount: 3, by: "effect", using: "Poison" })),
    );
  });
});

test("a stronger poison that is kept stays its applier's", () => {
  const classes = [30, 1].map((strength) =>
    plain(`A${strength}`, { abilities: ["Bite"], stats: { strength } }),
  );
  const effects = [{ name: "Poison", turns: 2, repeat: "strongest", damagePerTurn: "strength" }];
  const battle = battleOf(
    { classes, effects, abilities: [{ name: "Bite", manaCost: 0, effects: ["Poison"] }] },
    ["A30", "A1"],
    ["Mage"],
  );
  battle.play(use("Bite", "Mage"));
  battle.play(use("Bite", "Mage"));
  expect(battle.play(GUARD)[1]).toMatchObject({ type: "damaged", amount: 30, actor: "A30" });
});

test("dice that cannot be what was meant are a fault of a file of version 3, and load in an older one", () => {
  const classes = [plain("A", { attackPower: "{3d6>=10} + 4" })];
  expect(() => gameOf({ version: 3, classes }, ["A"], ["A"])).toThrow('Bad dice "{3d6>=10}"');
  expect(previewChoice(battleOf({ version: 2, classes }, ["A"], ["A"]), attack("A 2"))[0].damage.max).toBe(4);
});

test("between battles, a party heals with dice", () => {
  const file = {
    classes: [plain("A", { abilities: ["Rest"] })],
    abilities: [{ name: "Rest", manaCost: 5, target: "allAllies", heal: "10 + 1d4" }],
  };
  const { heroes } = setUpEncounter(gameOf(file, ["A", "A", "A"], ["A"]), "E");
  for (const [index, health] of [50, 50, 0].entries()) heroes[index].health = health;
  withDice(heroes, () => heroes[0].useAbility(0, heroes[0]));
  expect([heroes[0].mana, ...heroes.map(({ health }) => health > 60 && health <= 64)]).toEqual([
    45,
    true,
    true,
    false,
  ]);
});

test("likely mistakes get a warning, and the example none", () => {
  const file = {
    rules: { hit: "90 + agility - targetAgility" },
    classes: [
      plain("A", { abilities: ["Cure"], elements: { fier: 2, fire: 1 }, tactics: [{ use: "Fire" }] }),
    ],
    abilities: [
      { name: "Cure", manaCost: 0, heal: 5 },
      { name: "Fire", manaCost: 0, power: 1, element: "fire" },
    ],
  };
  expect(warningsAbout(setUpEncounter(gameOf(file, ["A"], ["A"]), "E"))).toEqual(
    ["tactic for Fire", "no tactic for Cure", 'element "fier"', "Cure heals", '"hit" gives 90'].map((text) =>
      expect.stringContaining(text),
    ),
  );
  expect(warningsAbout(setUpEncounter(exampleGame(), "Crypt"))).toEqual([]);
});

describe("the bag", () => {
  const consumables = [
    { name: "Potion", heal: 5, restoreMana: 3 },
    { name: "Feather", revives: true, heal: 7 },
  ];

  test("loses what is used, and its items reach whom they should", () => {
    const battle = battleOf({ classes: [A, B], consumables }, ["A", "B"], ["Mage"], {
      bag: { potion: 1, Feather: 2 },
    });
    const [first, second] = battle.combatants.map(({ character }) => character);
    Object.assign(first, { health: 50, mana: 0 });
    second.health = 0;
    expect(battle.choices().map(describeChoice)).toEqual([
      "Attack Mage",
      "Potion on A",
      "Feather on B",
      "Guard",
      "Flee",
    ]);
    expect(linesOf(battle.play({ type: "item", item: "Feather", target: "B" }))).toEqual([
      "A uses Feather on B",
      "B is revived (HP 7)",
    ]);
    expect(linesOf(battle.play({ type: "item", item: "Potion", target: "A" }))).toEqual([
      "B uses Potion on A",
      "A regains 5 health (HP 55)",
      "A regains 3 mana (mana 3)",
    ]);
    expect([battle.bag(), battle.bag("foes")]).toEqual([{ Feather: 1 }, {}]);
  });

  test("gains the consumables that are dropped, and the heroes left standing gain experience", () => {
    const rewards = { experience: "60 * level", drops: ["Potion", "Ring", { name: "Feather", chance: 0 }] };
    const file = {
      classes: [A, plain("B", { stats: { maxHealth: 1 }, growth: { maxHealth: 0 }, rewards })],
      consumables,
      items: [{ name: "Ring", slot: "hand" }],
    };
    const battle = battleOf(file, ["A", "A"], [{ class: "B", level: 2, name: "Boss" }]);
    battle.play(GUARD);
    battle.combatants[1].character.health = 0;
    expect(linesOf(battle.play(attack("Boss"))).slice(-5)).toEqual([
      "The heroes win!",
      "Boss drops Potion",
      "Boss drops Ring",
      "A 1 gains 120 experience and reaches level 2!",
      "A 1 is now at HP 110",
    ]);
    expect([battle.outcome, battle.bag()]).toMatchObject([
      { experience: 120, drops: ["Potion", "Ring"] },
      { Potion: 1 },
    ]);
  });
});

test.each([
  [1, { winner: undefined, reason: "heroes-fled" }],
  ["agility > targetAgility", undefined],
])("fleeing with a chance of %j", (flee, outcome) => {
  const battle = battleOf(
    { classes: [A, B, plain("Slow", { stats: { agility: 1 } })], rules: { flee } },
    ["A"],
    ["Slow", "B"],
  );
  battle.play({ type: "flee" });
  expect(battle.outcome).toEqual(outcome && expect.objectContaining(outcome));
});

test.each([
  [null, "bad-choice", "not null"],
  [{ type: "dance" }, "bad-choice", 'no type "dance"'],
  [{ type: "pass" }, "bad-choice", "can act"],
  [attack("A"), "bad-target", "Choose from: B."],
  [attack(), "bad-target", "needs a target"],
  [{ ...GUARD, target: "B" }, "bad-target", "takes no target"],
  [use("Nap"), "unknown-ability", 'A has no ability "Nap".'],
  [use("Dear", "B"), "not-enough-mana", "Dear costs 51 mana, and A has 50."],
  [use("Slow", "B"), "cooldown", "again in 2 turns"],
  [use("Raise", "A"), "bad-target", "no one to reach"],
  [{ type: "item", item: "Potion" }, "not-in-bag", 'The heroes have no "Potion".'],
  [{ type: "flee" }, "cannot-flee", "no fleeing"],
])("the choice %j is refused as %s, and changes nothing", (choice, code, cause) => {
  const abilities = [
    { name: "Dear", manaCost: 51 },
    { name: "Slow", manaCost: 0, cooldown: 3 },
    { name: "Raise", manaCost: 0, target: "defeatedAlly" },
  ];
  const battle = battleOf(
    { classes: [plain("A", { abilities: ["Dear", "Slow", "Raise"] }), B], abilities },
    ["A"],
    ["B"],
    { canFlee: false },
  );
  battle.play(use("Slow", "B"));
  battle.play(GUARD);
  const before = saveBattle(battle);
  const refusal = { code, message: expect.stringContaining(cause) };
  expect([battle.check(choice), thrownBy(() => battle.play(choice))]).toMatchObject([refusal, refusal]);
  expect(saveBattle(battle)).toBe(before);
});

describe("a user's own classes", () => {
  const content = { rules: { damage: (_, __, { power }) => power, order: () => 0 } };

  test("act through their overrides, under the battle's rules, and by the usual rule outside it", () => {
    class Shielded extends Warrior {
      takeDamage(amount, attacker) {
        return super.takeDamage(amount / 2, attacker);
      }
    }
    const [mage, knight] = [new Mage("M"), new Shielded("S")];
    mage.mana = 0;
    new Battle({ heroes: [mage], foes: [knight], content }).play(attack("S"));
    expect([mage.mana, knight.health, mage.attack(knight)]).toEqual([5, 146, 1]);
  });

  test("make a preview an estimate, where an override has a part in the choice", () => {
    class Shielded extends Warrior {
      takeDamage = (amount, attacker) => super.takeDamage(amount / 2, attacker);
    }
    class Berserk extends Warrior {
      attack(target) {
        return super.attack(target) + super.attack(target);
      }
    }
    class Hale extends Warrior {
      heal(amount) {
        return super.heal(2 * amount);
      }
    }
    const isEstimate = (Attacker, Target) => {
      const battle = new Battle({ heroes: [new Attacker("A")], foes: [new Target("T")], content });
      return previewChoice(battle, attack("T"))[0].isEstimate;
    };
    expect([isEstimate(Mage, Shielded), isEstimate(Berserk, Mage)]).toEqual([true, true]);
    expect([isEstimate(Shielded, Berserk), isEstimate(Mage, Hale)]).toEqual([false, false]);
  });

  test("may strike back from a listener, and both blows are told apart", () => {
    const [mage, knight] = [new Mage("M"), new Warrior("W")];
    knight.on("damaged", () => knight.attack(mage));
    const events = new Battle({ heroes: [mage], foes: [knight], content }).play(attack("W"));
    expect(events.filter(({ type }) => type === "damaged")).toMatchObject([
      { actor: "M", target: "W", amount: 8, by: "attack" },
      { actor: "W", target: "M", amount: 18, by: "attack" },
    ]);
  });

  test("may cover an ally, or wound and poison their attacker: the rules apply, and each deed is theirs", () => {
    const venom = new Effect("Venom", { turns: 1, repeat: "refresh", damagePerTurn: 5 });
    const [hero, knight] = [new Rogue("H"), new Warrior("G")];
    class Covered extends Warrior {
      takeDamage(amount, attacker) {
        attacker.takeDamage(3, this);
        attacker.applyEffect(venom, this);
        return knight.takeDamage(amount, attacker);
      }
    }
    const events = new Battle({ heroes: [hero], foes: [knight, new Covered("G")], content }).play(
      attack("G 2"),
    );
    expect(events.filter(({ type }) => type === "damaged")).toMatchObject([
      { actor: "G 2", target: "H", amount: 3, by: "other" },
      { actor: "H", target: "G 1", amount: hero.attackPower(), by: "attack" },
      { actor: "G 2", target: "H", amount: 5, by: "effect" },
    ]);
    expect(hero.effects).toEqual([]);
  });

  test("may replace an ability's use, which is still told, and follows the rule of damage", () => {
    class Drain extends Ability {
      use(user, target) {
        return user.heal(target.takeDamage(9, user));
      }
    }
    const mage = new Mage("M");
    mage.learnAbility(new Drain("Drain", 0, {}));
    expect(
      new Battle({ heroes: [mage], foes: [new Warrior("W")], content }).play(use("Drain", "W")),
    ).toMatchObject([
      { type: "usedAbility" },
      { type: "damaged", amount: 9, using: "Drain" },
      { type: "healed", using: "Drain" },
    ]);
  });

  test.each([saveBattle, (battle) => battle.clone(), (battle) => battle.play(GUARD)])(
    "cannot save, copy or play a battle from within a turn (%#)",
    (deed) => {
      const battle = new Battle({ heroes: [new Mage("M")], foes: [new Warrior("W")] });
      battle.combatants[1].character.on("damaged", () => deed(battle));
      expect(() => battle.play(attack("W"))).toThrow("during a turn");
    },
  );

  test("that take no damage leave no blow waiting for the next", () => {
    class Ghost extends Warrior {
      takeDamage(amount, attacker) {
        return attacker ? 0 : super.takeDamage(amount);
      }
    }
    const [mage, ghost] = [new Mage("M"), new Ghost("G")];
    mage.learnAbility(new Ability("Zap", 0, 1));
    const battle = new Battle({ heroes: [mage], foes: [ghost], content });
    battle.play(use("Zap", "G"));
    expect([ghost.health, ghost.takeDamage(10)]).toEqual([150, 6]);
  });
});

describe("tactics", () => {
  const choiceWith = (tactics, stats) => {
    const classes = [
      plain("A", { abilities: ["Zap", "Quake"], tactics, stats }),
      ...[30, 10, 10, 50].map((maxHealth, index) => plain(`F${index}`, { stats: { maxHealth } })),
    ];
    const abilities = [
      { name: "Zap", manaCost: 10, power: 1 },
      { name: "Quake", manaCost: 0, power: 1, target: "allEnemies" },
    ];
    return describeChoice(
      byTactics(
        battleOf({ classes, abilities, consumables: [{ name: "Potion" }] }, ["A"], ["F0", "F1", "F2", "F3"]),
      ),
    );
  };

  test.each([
    [[{ use: "zap", pick: "weakest" }], {}, "Zap on F1"],
    [[{ use: "Zap", if: "targetHealth > 10", pick: "weakest" }], {}, "Zap on F0"],
    [[{ use: "Zap" }, { use: "Potion" }, { use: "attack", pick: "strongest" }], { maxMana: 9 }, "Attack F3"],
    [[{ use: "Quake", if: "targetHealth > 40" }], {}, "Quake"],
    [
      [
        { use: "Quake", if: "targetHealth > 50" },
        { use: "guard", if: "health == 100" },
      ],
      {},
      "Guard",
    ],
  ])("%j with %j choose %s", (tactics, stats, choice) => expect(choiceWith(tactics, stats)).toBe(choice));
});

test("a preview counts every way that the dice can fall, and draws nothing", () => {
  const rules = { hit: "1d20 >= 8", critical: 0.25, damage: "(power - 1d2) * (critical ? 2 : 1)" };
  const battle = battleOf(
    {
      rules,
      classes: [plain("A", { attackPower: "2d6 + 1", abilities: ["Mend"] })],
      abilities: [{ name: "Mend", manaCost: 0, target: "self", heal: "1d4" }],
    },
    ["A"],
    ["A"],
  );
  const before = saveBattle(battle);
  expect(previewChoice(battle, attack("A 2"))).toMatchObject([
    {
      target: "A 2",
      hitChance: expect.closeTo(0.65, 12),
      criticalChance: 0.25,
      damage: { min: 1, max: 24, mean: expect.closeTo(6.5 * 1.25, 12) },
      healing: undefined,
    },
  ]);
  expect(previewChoice(battle, use("Mend"))).toMatchObject([
    { hitChance: 1, damage: undefined, healing: { min: 1, max: 4, mean: 2.5 } },
  ]);
  expect(saveBattle(battle)).toBe(before);
});

test("a seed and its choices give one battle, whoever made them", () => {
  const game = exampleGame();
  const start = () => new Battle(setUpEncounter(game, "Crypt"), { seed: "moria" });
  const choices = [];
  const noting = (battle) => choices[choices.push(byTactics(battle)) - 1];
  const events = playOut(start(), { heroes: noting, foes: noting });
  const again = start();
  expect(choices.flatMap((choice) => again.play(choice))).toEqual(events);
});

test("deep equality sees a battle's state", () => {
  const game = exampleGame();
  const [one, other] = [1, 2].map(() => new Battle(setUpEncounter(game, "Road"), { seed: 1 }));
  one.play(GUARD);
  expect([isDeepStrictEqual(one, other), isDeepStrictEqual(one, one.clone())]).toEqual([false, true]);
  other.play(GUARD);
  expect(one).toEqual(other);
});

test.each([
  [(hero) => ({ heroes: [hero], foes: [hero] }), "listed twice"],
  [(hero) => ({ heroes: [hero], foes: [] }), "at least one"],
  [(hero) => ({ heroes: [hero], foes: ["Goblin"] }), "must be a Character"],
  [(hero) => ({ heroes: [hero], foes: [new Mage("M")], bag: { Potion: 1 } }), "It has no consumables."],
  [
    (hero) => ({ heroes: [hero], foes: [new Mage("M")], content: { rules: { hit: "0.9" } } }),
    "must be a function",
  ],
  [
    (hero) => ({ heroes: [hero], foes: [new Mage("M")], content: { rules: { order: () => Number.NaN } } }),
    "a finite number",
  ],
  [
    (hero) => ({
      heroes: [hero],
      foes: [new Mage("M")],
      content: { consumables: { Potion: new Ability("Potion", 5, {}) } },
    }),
    "no mana cost",
  ],
])("a bad setup is refused (%#)", (setup, cause) =>
  expect(() => new Battle(setup(new Mage("H")))).toThrow(cause),
);

test("in code, chances go with an ability's effects in turn", () => {
  const effects = ["Never", "Always"].map((name) => new Effect(name, { turns: 1, repeat: "refresh" }));
  const [mage, rogue] = [new Mage("M"), new Rogue("R")];
  const hex = new Ability("Hex", 0, { effects, chances: [0, () => 1] });
  withDice([mage, rogue], () => hex.use(mage, rogue));
  expect(rogue.effects.map(({ name }) => name)).toEqual(["Always"]);
  for (const chances of [[0.5], [0.5, 50], [0.5, undefined], 0.5])
    expect(thrownBy(() => new Ability("Hex", 0, { effects, chances })).code).toBe("invalid-argument");
});
