import { describe, expect, test, vi } from "vitest";
import { fighter, refusal } from "../test/fighters.js";
import {
  balance,
  duelOdds,
  Fighter,
  loadReplay,
  oddsTable,
  Referee,
  restoreFighter,
  saveReplay,
  simulate,
  Weapon,
} from "./index.js";

const QUESTIONS = [duelOdds, balance, simulate, (one, other) => oddsTable([one, other])];
const club = new Weapon("club", 4, 4);
const rival = () => fighter(20, "4", { name: "Rival" });
const fight = (one, other = rival()) => new Referee(one, other, { starter: "fighter1", seed: 1 }).fight();

class Cursed extends Weapon {
  rollDamage() {
    return 100;
  }
}

class Tough extends Fighter {
  wound(points) {
    super.wound(points / 2);
  }
}

class Coward extends Fighter {
  isAlive() {
    return this.hitPoints > 15;
  }
}

class Shielded extends Fighter {
  get hitPoints() {
    return Math.max(0, super.hitPoints - 12);
  }
}

describe("fields", () => {
  class Relic extends Weapon {
    rarity = "epic";
  }
  class Hero extends Fighter {
    mana = 5;
  }

  test("new ones change no answer", () => {
    const hero = () => new Hero("A", 20, new Relic("club", 2, 6));
    const plain = () => new Fighter("A", 20, new Weapon("club", 2, 6));
    expect(hero().weapon.rarity).toBe("epic");
    expect(saveReplay(fight(hero()))).toBe(saveReplay(fight(plain())));
    expect(duelOdds(hero(), rival())).toEqual(duelOdds(plain(), rival()));
    expect(simulate(hero(), rival(), { seed: 1 })).toEqual(simulate(plain(), rival(), { seed: 1 }));
    expect(oddsTable([hero(), rival()])).toEqual(oddsTable([plain(), rival()]));
    expect(balance(hero(), rival(), { adjust: "damageBonus" }).nearest.value).toBe(0);
  });

  test("the built-in ones stay read-only", () => {
    expect(() => Object.assign(new Relic("", 1, 2), { maxDamage: 9 })).toThrow(TypeError);
  });

  test("one that restates an option counts as that option", () => {
    class Keen extends Weapon {
      criticalChance = 1;
    }
    class Knight extends Fighter {
      armour = 3;
    }
    const knight = () => new Knight("A", 3, new Keen("", 4, 4));
    expect(duelOdds(knight(), rival(), { starter: "fighter1" })).toMatchObject({
      fighter1Wins: 1,
      expectedRounds: 5,
    });
    expect(loadReplay(saveReplay(fight(knight()))).at(-1)).toMatchObject({ winner: "A", hitPointsLeft: 1 });
  });

  const weaponWith = (field, value) =>
    new Fighter(
      "A",
      9,
      new (class extends Weapon {
        [field] = value;
      })("", 1, 2),
    );
  const fighterWith = (field, value) =>
    new (class extends Fighter {
      [field] = value;
    })("A", 9, club);

  test.each([
    [weaponWith("damage", "2d6"), "unsupported-override", /damage field/],
    [weaponWith("maxDamage", 9), "unsupported-override", /maxDamage field/],
    [weaponWith("missChance", 25), "invalid-argument", /miss chance/],
    [weaponWith("criticalChance", undefined), "invalid-argument", /critical chance/],
    [fighterWith("hitPoints", 50), "unsupported-override", /hitPoints field/],
    [fighterWith("armour", -1), "invalid-argument", /A's armour/],
  ])("one that cannot count is refused, case %#", (one, code, message) => {
    for (const ask of [fight, ...QUESTIONS]) expect(() => ask(one, rival())).toThrow(refusal(code, message));
  });

  test.each([
    [Weapon, "missChance", ["", 1, 2]],
    [Fighter, "armour", ["A", 9]],
    [Referee, "fighter1", [rival(), rival()]],
  ])("a getter in place of one is refused, case %#", (Base, field, args) => {
    class Custom extends Base {
      get [field]() {
        return 1;
      }
    }
    expect(() => new Custom(...args)).toThrow(refusal("unsupported-override", field));
  });
});

describe("a fight honours", () => {
  test("rollDamage, even where the bounds would be a stalemate", () => {
    const events = fight(new Fighter("A", 20, new Cursed("", 0, 0)), fighter(20, "0"));
    expect(events.slice(2)).toMatchObject([{ roll: 100, hitPointsLeft: 0 }, { winner: "A" }]);
  });

  test("wound", () => {
    // Five blows fell the rival, who strikes four times for 2.
    const tough = new Tough("A", 10, club);
    const events = fight(tough);
    expect(events[3]).toMatchObject({ damage: 4, hitPointsLeft: 8 });
    expect([events.at(-1), tough.hitPoints]).toMatchObject([{ winner: "A", hitPointsLeft: 2 }, 2]);
  });

  test.each([Coward, Shielded])("what %o says of being alive", (Custom) => {
    const events = fight(new Custom("A", 20, club));
    expect([events.length, events.at(-1)]).toMatchObject([7, { winner: "Rival", hitPointsLeft: 12 }]);
  });

  test("a wound that kills the attacker", () => {
    const attacker = fighter(5, "1", { name: "A" });
    const thorny = Object.assign(rival(), { wound: () => attacker.wound(5) });
    expect(fight(attacker, thorny).at(-1)).toMatchObject({ side: "fighter2", winner: "Rival" });
  });

  test("a referee's round and winner", () => {
    class FirstToTen extends Referee {
      rounds = 0;
      round() {
        this.rounds++;
        return super.round();
      }
      get winner() {
        return this.fighter2.hitPoints <= 10 ? this.fighter1 : undefined;
      }
    }
    const referee = new FirstToTen(fighter(20, "4"), rival(), { starter: "fighter1" });
    expect([referee.fight().at(-1).hitPointsLeft, referee.rounds]).toEqual([12, 5]);
    expect(() => referee.round()).toThrow(refusal("fight-over", /F has won/));
  });
});

describe("a fight is refused, and wounds no one, if", () => {
  test.each([1.5, -1, "3", undefined])("rollDamage gives %s", (roll) => {
    const one = fighter(20, "4");
    const other = new Fighter("B", 20, Object.assign(new Cursed("", 1, 2), { rollDamage: () => roll }));
    expect(() => fight(one, other)).toThrow(refusal("invalid-argument", /rollDamage/));
    expect([one.hitPoints, other.hitPoints]).toEqual([20, 20]);
  });

  test("a wound kills both", () => {
    const one = fighter(5, "20");
    class Bomb extends Fighter {
      wound(points) {
        super.wound(points);
        one.wound(points);
      }
    }
    const other = new Bomb("B", 5, club);
    expect(() => fight(one, other)).toThrow(refusal("fight-over", /F and B are both dead/));
    expect([one.hitPoints, other.hitPoints]).toEqual([5, 5]);
  });
});

describe.each([
  ["rollDamage", () => new Fighter("A", 20, new Cursed("", 1, 2))],
  ["wound", () => new Tough("A", 10, club)],
  ["wound", () => Object.assign(new Fighter("A", 10, club), { wound() {} })],
  ["isAlive", () => new Coward("A", 20, club)],
  ["hitPoints", () => new (class extends Shielded {})("A", 20, club)],
])("an override of %s", (member, make) => {
  test.each(QUESTIONS)("is refused by %o, on either side", (ask) => {
    expect(() => ask(make(), rival())).toThrow(refusal("unsupported-override", `overrides ${member}`));
    expect(() => ask(rival(), make())).toThrow(refusal("unsupported-override", `overrides ${member}`));
  });

  test("gives a replay that tells the same rounds, or none", () => {
    const events = fight(make());
    if (member === "hitPoints") expect(loadReplay(saveReplay(events))).toEqual(events);
    else expect(() => saveReplay(events)).toThrow(refusal("bad-replay", /^This fight cannot be saved/));
  });
});

test("balancing uses an overridden withBonus, and checks what it gives", () => {
  const armed = (withBonus) =>
    new Fighter("A", 20, Object.assign(new (class extends Weapon {})("", 1, 1), { withBonus }));
  const renamed = armed((bonus) => new Weapon("sharpened", 1, 1).withBonus(bonus));
  expect(balance(renamed, rival(), { adjust: "damageBonus" }).nearest.fighter.weapon).toMatchObject({
    name: "sharpened",
    damage: "4",
  });
  expect(() =>
    balance(
      armed(() => new Cursed("", 1, 2)),
      rival(),
      { adjust: "damageBonus" },
    ),
  ).toThrow(refusal("unsupported-override"));
});

test("restoring does not drop an overridden roll", () => {
  expect(() => restoreFighter(new Fighter("A", 9, new Cursed("", 1, 2)).toJSON())).toThrow(
    refusal("unsupported-override"),
  );
});

test("another copy of the package sees an override too", async () => {
  vi.resetModules();
  const other = await import("./index.js");
  expect(() => other.duelOdds(new Tough("A", 9, club), rival())).toThrow(refusal("unsupported-override"));
});
