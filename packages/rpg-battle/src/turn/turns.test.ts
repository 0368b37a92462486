// What a turn does where formulas, overrides and listeners meet.
import { Ability, Effect, Mage, Warrior } from "@rpg/characters";
import { describe, expect, test } from "vitest";
import { attack, battleOf, GUARD, gameOf, linesOf, plain, thrownBy, use } from "../../test/games.js";
import {
  Battle,
  byTactics,
  describePreview,
  loadBattle,
  previewChoice,
  saveBattle,
  setUpEncounter,
  withDice,
} from "../index.js";

const of = (type, events) => events.filter((event) => event.type === type);
const charactersOf = (battle) => battle.combatants.map(({ character }) => character);
const healths = (battle) => charactersOf(battle).map(({ health }) => health);
const guard = (battle, turns) => Array.from({ length: turns }, () => battle.play(GUARD)).flat();

/** Each A knows the spell, and acts before B. */
function spellBattle(spell, { heroes = ["A"], foes = ["B"], ...file } = {}) {
  const classes = [plain("A", { abilities: ["Spell"] }), plain("B")];
  return battleOf({ classes, abilities: [{ name: "Spell", manaCost: 0, ...spell }], ...file }, heroes, foes);
}

describe("an ability", () => {
  test("reads the mana before it is spent", () => {
    const battle = spellBattle({ manaCost: 30, power: "mana" });
    expect(previewChoice(battle, use("Spell", "B"))[0].damage).toEqual({ min: 50, max: 50, mean: 50 });
    battle.play(use("Spell", "B"));
    expect(healths(battle)).toEqual([100, 50]);
  });

  test("reads its user as it was, for every target", () => {
    const battle = spellBattle({ target: "allAllies", heal: "health / 2" }, { heroes: ["A", "A", "A"] });
    for (const hero of charactersOf(battle)) hero.health = 20;
    battle.play(use("Spell"));
    expect(healths(battle)).toEqual([30, 30, 30, 20]);
  });

  test("that cures before it strikes is previewed so, and the preview changes nothing", () => {
    const battle = spellBattle(
      { manaCost: 5, cures: ["Wall"], power: 30 },
      { effects: [{ name: "Wall", turns: 9, repeat: "stack" }] },
    );
    const [, foe] = charactersOf(battle);
    foe.applyEffect(
      new Effect("Wall", { turns: 9, repeat: "stack", modifiers: [{ stat: "defense", flat: 50 }] }),
    );
    foe.onAny(() => expect.unreachable());
    const before = saveBattle(battle);
    expect([previewChoice(battle, use("Spell", "B"))[0].damage.max, saveBattle(battle)]).toEqual([
      30,
      before,
    ]);
  });

  test("with no blow misses by a rule of its own, and its preview says so", () => {
    const effects = [{ name: "Nap", turns: 2, repeat: "refresh", stuns: true }];
    const battle = spellBattle({ effects: ["Nap"], rules: { hit: 0 } }, { effects });
    expect(describePreview(previewChoice(battle, use("Spell", "B")))).toBe("0% to hit");
    expect(linesOf(battle.play(use("Spell", "B")))).toEqual(["A uses Spell on B", "A misses B"]);
  });

  test.each([
    ["allAllies", undefined],
    ["ally", "A 2"],
  ])("that revives reaches the fallen among %s", (target, name) => {
    const battle = spellBattle({ target, revives: true, heal: 7 }, { heroes: ["A", "A"] });
    charactersOf(battle)[1].health = 0;
    battle.play(use("Spell", name));
    expect(healths(battle)).toEqual([100, 7, 100]);
  });
});

describe("an effect", () => {
  const mending = (...casts) => {
    const effects = [{ name: "Mend", turns: 3, repeat: "refresh", healPerTurn: 10 }];
    const battle = spellBattle({ target: "allAllies", effects: ["Mend"] }, { heroes: ["A", "A"], effects });
    for (const hero of charactersOf(battle)) hero.health = 1;
    for (const cast of casts) [cast, GUARD, GUARD].map((choice) => battle.play(choice));
    guard(battle, 18);
    return healths(battle);
  };

  test("acts as often on its caster as on an ally, when cast once and when cast again", () => {
    expect([mending(use("Spell")), mending(use("Spell"), use("Spell"))]).toEqual([
      [31, 31, 1],
      [41, 41, 1],
    ]);
  });

  test.each([1, 2])(
    "that cuts the maximum health for %i turns refunds nothing, and the cut is told",
    (turns) => {
      const effects = [
        { name: "Frail", turns, repeat: "refresh", modifiers: [{ stat: "maxHealth", percent: -50 }] },
      ];
      const battle = spellBattle({ effects: ["Frail"] }, { effects });
      expect(linesOf(battle.play(use("Spell", "B")))).toContain("B is now at HP 50");
      guard(battle, 5);
      expect(charactersOf(battle)[1]).toMatchObject({ health: 50, maxHealth: 100 });
    },
  );

  test("that is resisted is told", () => {
    const battle = spellBattle(
      { effects: [{ name: "Nap", chance: 0 }] },
      { effects: [{ name: "Nap", turns: 1, repeat: "stack" }] },
    );
    const events = battle.play(use("Spell", "B"));
    expect([events[1], linesOf(events)[1]]).toEqual([
      { type: "effectResisted", target: "B", effect: "Nap", actor: "A", by: "ability", using: "Spell" },
      "B resists Nap",
    ]);
  });

  test("from outside the battle stays no one's through a save, beside a stack that is someone's", () => {
    const game = gameOf(
      {
        classes: [plain("A", { abilities: ["Bite"] })],
        abilities: [{ name: "Bite", manaCost: 0, effects: ["Poison"] }],
        effects: [{ name: "Poison", turns: 5, repeat: "stack", damagePerTurn: 1 }],
      },
      ["A"],
      ["Warrior"],
    );
    const battle = new Battle(setUpEncounter(game, "E"));
    battle.play(use("Bite", "Warrior"));
    battle.actor.character.applyEffect(game.effects.Poison);
    const ticks = of("damaged", loadBattle(saveBattle(battle), game).play(GUARD));
    expect(ticks.map(({ actor }) => actor)).toEqual(["A", undefined]);
  });
});

test("a level tells of the ability that it unlocks and of the health that it gives", () => {
  const classes = [
    plain("A", { attackPower: 999, unlocks: [{ level: 2, ability: "Dash" }] }),
    plain("B", { rewards: { experience: 100 } }),
  ];
  const battle = battleOf({ classes, abilities: [{ name: "Dash", manaCost: 0 }] }, ["A"], ["B"]);
  expect(linesOf(battle.play(attack("B"))).slice(-2)).toEqual(["A learns Dash", "A is now at HP 110"]);
});

test("the dice of a tactic's condition are thrown once for all its targets", () => {
  const game = gameOf(
    { classes: [plain("A", { tactics: [{ use: "guard", if: "1d4 = 1" }] })] },
    ["A"],
    Array(4).fill("Mage"),
  );
  const choices = Array.from({ length: 1000 }, (_, seed) =>
    byTactics(new Battle(setUpEncounter(game, "E"), { seed })),
  );
  // Four throws would hold 68% of the time.
  expect(of("guard", choices).length / 1000).toBeCloseTo(0.25, 1);
});

describe("a cause", () => {
  class Troll extends Warrior {
    takeDamage(amount, attacker) {
      const damage = super.takeDamage(amount, attacker);
      this.heal(5);
      return damage;
    }
  }
  class Bolt extends Ability {
    use(user, target) {
      return target.takeDamage(30, user);
    }
  }

  test.each([Ability, Bolt])("of a troll's healing is the troll (%#)", (Spell) => {
    const hero = new Warrior("H");
    hero.learnAbility(new Spell("Spell", 0, { power: 30 }));
    expect(
      new Battle({ heroes: [hero], foes: [new Troll("T")] }).play(use("Spell", "T")).slice(1),
    ).toMatchObject([
      { type: "damaged", actor: "H", using: "Spell" },
      { type: "healed", actor: "T", by: "other", using: undefined },
    ]);
  });

  test("outlasts a counter in the middle of an area spell", () => {
    const battle = spellBattle({ target: "allEnemies", power: 20, restoreMana: 1 }, { foes: ["B", "B"] });
    const [hero, first, second] = charactersOf(battle);
    second.mana = 0;
    first.learnAbility(new Ability("Riposte", 0, { power: 3 }));
    first.on("damaged", () => first.useAbility(0, hero));
    expect(
      battle
        .play(use("Spell"))
        .map(({ type, actor, ability, using = ability }) => `${type} ${actor} ${using}`),
    ).toEqual([
      "usedAbility A Spell",
      "damaged A Spell",
      "usedAbility B 1 Riposte",
      "damaged B 1 Riposte",
      "damaged A Spell",
      "manaChanged A Spell",
    ]);
  });

  test("that is blocked takes its critical hit with it", () => {
    class Blocker extends Warrior {
      blocks = 1;
      takeDamage(amount, attacker) {
        return this.blocks-- > 0 ? 0 : super.takeDamage(amount, attacker);
      }
    }
    class Kicker extends Warrior {
      attack(target) {
        return super.attack(target) + target.takeDamage(10, this);
      }
    }
    const battle = new Battle({
      heroes: [new Kicker("K")],
      foes: [new Blocker("B")],
      content: { rules: { critical: () => 1 } },
    });
    expect(of("damaged", battle.play(attack("B")))).toMatchObject([{ amount: 6, critical: false }]);
  });
});

test("in a battle the fallen neither strike nor are struck, and after it they do", () => {
  const [hero, foe] = [new Warrior("H"), new Warrior("F")];
  hero.health = foe.health = 5;
  const stops = [
    foe.on("damaged", () => foe.attack(hero) + hero.takeDamage(50, foe)),
    foe.on("defeated", () => hero.attack(foe) + foe.takeDamage(50)),
  ];
  const battle = new Battle({ heroes: [hero], foes: [foe] });
  expect(linesOf(battle.play(attack("F")))).toEqual([
    "H attacks F",
    "F takes 14 damage (HP 0)",
    "F is defeated!",
    "The heroes win!",
  ]);
  for (const stop of stops) stop();
  expect(foe.attack(hero)).toBe(14);
});

describe("after a throw", () => {
  const ZERO = "1d6 / (targetHealth - 100)";

  test.each([
    ["the ability's formula", { power: ZERO }, {}],
    ["the rule of damage", { cures: [], power: 5, cooldown: 2 }, { damage: ZERO }],
    ["the order of the next round", { power: "1d6 + 5" }, { order: "health < 100 ? 1 / (mana - 50) : 1" }],
  ])("from %s, the battle is as it was before the choice", (_, spell, rules) => {
    const classes = [plain("A"), plain("B", { abilities: ["Spell"] })];
    const battle = battleOf(
      { classes, rules, abilities: [{ name: "Spell", manaCost: 20, ...spell }] },
      ["A"],
      ["B"],
    );
    battle.play(GUARD);
    const [before, twin] = [saveBattle(battle), battle.clone()];
    expect(thrownBy(() => battle.play(use("Spell", "A"))).code).toBe("not-finite");
    expect([saveBattle(battle), battle.play(GUARD)]).toEqual([before, twin.play(GUARD)]);
  });

  test("what a class's own fields hold is back, in the same objects", () => {
    class Diarist extends Warrior {
      static ownState = "fields";
      diary = { pages: ["born"], foes: new Map([["Orc", { blows: 0 }]]), places: new Set(["home"]) };
      attack() {
        this.diary.pages.push("fought");
        this.diary.foes.get("Orc").blows++;
        this.diary.foes.set("Elf", {});
        this.diary.places.clear();
        this.diary.mood = "grim";
        throw new Error("Out of ink.");
      }
    }
    const hero = new Diarist("D");
    const { pages } = hero.diary;
    const battle = new Battle({ heroes: [hero], foes: [new Warrior("W")] });
    expect(() => battle.play(attack("W"))).toThrow("Out of ink.");
    expect(hero.diary).toStrictEqual(new Diarist("D").diary);
    expect(hero.diary.pages).toBe(pages);
  });

  test("from an override, the potion, the fields and the saved state are back", () => {
    class Patient extends Warrior {
      doses = 0;
      #sips = 0;
      heal(amount) {
        [this.doses, this.#sips, this.dizzy] = [1, 1, true];
        super.heal(amount);
        throw new Error("a fault in the class");
      }
      saveState() {
        return this.#sips;
      }
      loadState(sips) {
        this.#sips = sips;
      }
    }
    const hero = Object.assign(new Patient("P"), { health: 1 });
    const consumables = { Potion: new Ability("Potion", 0, { heal: 9, target: "ally" }) };
    const battle = new Battle({
      heroes: [hero],
      foes: [new Mage("M")],
      content: { consumables },
      bag: { Potion: 1 },
    });
    expect(() => battle.play({ type: "item", item: "Potion", target: "P" })).toThrow("a fault in the class");
    expect([battle.bag(), hero.health, Object.entries(hero), hero.saveState()]).toEqual([
      { Potion: 1 },
      1,
      [["doses", 0]],
      0,
    ]);
  });

  test("from a listener, the whole turn is played, and its events come with the next", () => {
    const battle = battleOf({ classes: [plain("A"), plain("B")] }, ["A"], ["B"]);
    charactersOf(battle)[1].on("damaged", () => JSON.parse("{"));
    expect(() => battle.play(attack("B"))).toThrow(SyntaxError);
    expect([battle.actor.name, healths(battle)]).toEqual(["B", [100, 90]]);
    expect(linesOf(battle.play(GUARD))).toEqual([
      "A attacks B",
      "B takes 10 damage (HP 90)",
      "B guards",
      "Round 2",
    ]);
  });

  test("from a listener at a new level, the battle has its outcome and can be saved", () => {
    const game = gameOf(
      { classes: [plain("A", { attackPower: 999 }), plain("B", { rewards: { experience: 300 } })] },
      ["A"],
      ["B"],
    );
    const battle = new Battle(setUpEncounter(game, "E"));
    const { character } = battle.actor;
    character.on("levelGained", () => JSON.parse("{"));
    expect(() => battle.play(attack("B"))).toThrow(SyntaxError);
    expect([character.level, loadBattle(saveBattle(battle), game).outcome.experience]).toEqual([3, 300]);
  });
});

test("characters can go from one battle to another and back, and through withDice in the middle of a turn", () => {
  const [hero, first, second] = [new Warrior("H"), new Mage("M"), new Mage("N")];
  const rules = { order: () => 0, damage: () => 40 };
  const [one, other] = [{ rules }, {}].map(
    (content) => new Battle({ heroes: [hero], foes: [first, second], content }),
  );
  first.on("damaged", () => withDice([hero, second], () => {}));
  one.play(attack("M"));
  first.health = 1;
  other.play(attack("M"));
  expect([first.health, one.choices()]).toEqual([0, [{ type: "pass" }]]);
  one.play({ type: "pass" });
  one.play(attack("H"));
  expect([hero.health, one.choices().filter(({ type }) => type === "attack")]).toEqual([110, [attack("N")]]);
});

describe("with users' code", () => {
  const start = (heroes, foes, rules) => new Battle({ heroes, foes, content: { rules } }, { seed: 1 });

  test("a counter that names no attacker does not come from the fallen", () => {
    class Bramble extends Warrior {
      takeDamage(amount, attacker) {
        return [super.takeDamage(amount, attacker), attacker?.takeDamage(500)][0];
      }
    }
    const battle = start([new Warrior("H")], [Object.assign(new Bramble("F"), { health: 1 })]);
    battle.play(attack("F"));
    expect(battle.outcome.winner).toBe("heroes");
  });

  test.each([0, 1])("both halves of a shared blow keep its cause and its critical hit (%d)", (first) => {
    const guardian = new Warrior("G");
    class Ward extends Warrior {
      takeDamage(amount, attacker) {
        const halves = [
          () => super.takeDamage(amount / 2, attacker),
          () => guardian.takeDamage(amount / 2, attacker),
        ];
        return halves[first]() + halves[1 - first]();
      }
    }
    const events = start([new Warrior("H")], [new Ward("F"), guardian], { critical: () => 1 }).play(
      attack("F"),
    );
    expect(events.slice(1)).toMatchObject(Array(2).fill({ by: "attack", critical: true }));
  });

  test("what an override of applyEffect adds is its own, and a listener's poison is the listener's", () => {
    const poison = new Effect("Poison", { turns: 1, repeat: "refresh", damagePerTurn: 3 });
    class Vengeful extends Warrior {
      applyEffect(effect, user) {
        this.mana--;
        user.applyEffect(poison);
        return super.applyEffect(effect, user);
      }
    }
    const hero = new Warrior("H");
    hero.learnAbility(new Ability("Hex", 0, { effects: [poison] }));
    expect(
      start([hero], [new Vengeful("F")])
        .play(use("Hex", "F"))
        .slice(1, 5),
    ).toMatchObject([
      { type: "manaChanged", actor: "F", by: "other" },
      { type: "effectApplied", target: "H", actor: "F" },
      { type: "effectApplied", target: "F", actor: "H", using: "Hex" },
      { type: "damaged", target: "H", actor: "F", using: "Poison" },
    ]);
  });

  test("a saveState that is no JSON does not keep a battle from being played", () => {
    class Counter extends Warrior {
      saveState = () => new Set([1n]);
      loadState() {}
    }
    expect(start([new Counter("H")], [new Warrior("F")]).play(attack("F"))).toHaveLength(2);
  });
});

test("an area spell's rule of damage needs a value only once the cost is paid", () => {
  const abilities = [
    {
      name: "Nova",
      manaCost: 10,
      target: "allEnemies",
      power: 1,
      rules: { damage: "1d1 * 100 / (maxMana - mana)" },
    },
  ];
  const battle = battleOf({ classes: [plain("H", { abilities: ["Nova"] })], abilities }, ["H"], ["H", "H"]);
  expect(battle.play(use("Nova")).filter(({ type }) => type === "damaged")).toMatchObject([
    { amount: 10 },
    { amount: 10 },
  ]);
});
