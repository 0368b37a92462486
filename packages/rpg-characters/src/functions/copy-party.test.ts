import { expect, test } from "vitest";
import { thrownBy } from "../../test/helpers.js";
import { Ability, copyParty, Mage, narrate, saveParty, Warrior } from "../index.js";

const refusalOf = (...party) => thrownBy(() => copyParty(party)).message;

test("a copy is equal, and independent down to its fields", () => {
  const sprite = Object.freeze(new (class Sprite {})());
  class Trader extends Warrior {
    static ownState = "fields";
    purse = { coins: [1], byName: new Map([["gem", { count: 1 }]]) };
    sprite = sprite;
  }
  const hero = new Trader("T");
  hero.takeDamage(24);
  hero.purse.owner = hero;
  const [copy] = copyParty([hero]);
  expect([copy.health, copy.purse.owner === copy, copy.sprite === sprite]).toEqual([130, true, true]);
  copy.takeDamage(14);
  copy.purse.coins.push(2);
  copy.purse.byName.get("gem").count++;
  expect([hero.health, copy.health, hero.purse.coins, hero.purse.byName.get("gem")]).toEqual([
    130,
    120,
    [1],
    { count: 1 },
  ]);
});

test("a field leads to the copy of another member, and nothing that could change is shared", () => {
  const [knight, mage] = [new Warrior("K"), new Mage("M")];
  knight.ward = mage;
  const copies = copyParty([knight, mage]);
  expect(copies[0].ward).toBe(copies[1]);
  expect(refusalOf(knight)).toContain("its ward holds an instance of Mage");
  expect(refusalOf(Object.assign(mage, { hooks: [() => mage.heal(1)] }))).toContain(
    "its hooks holds a function",
  );
});

test("a frozen subclass of Ability in a field must still say that it never changes", () => {
  class Wand extends Ability {
    #charges = 3;
    use(user, target) {
      return this.#charges-- > 0 ? super.use(user, target) : 0;
    }
  }
  const spare = Object.freeze([Object.freeze(new Wand("Wand", 0, 5))]);
  expect(refusalOf(Object.assign(new Mage("M"), { spare }))).toContain('static ownState = "none";');
});

test("private data goes through saveState, and a class that says nothing is refused", () => {
  class Miser extends Warrior {
    #gold = 0;
    earn = (coins) => (this.#gold += coins);
  }
  class Banker extends Miser {
    saveState() {
      return this.earn(0);
    }
    loadState(gold) {
      this.earn(gold - this.earn(0));
    }
  }
  const banker = new Banker("B");
  banker.earn(5);
  expect(copyParty([banker])[0].earn(0)).toBe(5);
  expect(refusalOf(new Miser("M"))).toContain('static ownState = "fields";');
  banker.takeDamage = () => 0;
  expect(refusalOf(banker)).toContain("takeDamage was replaced");
});

test("a copy has its constructor's listeners and abilities, which act on the copy", () => {
  class Zealot extends Warrior {
    static ownState = "fields";
    fury = 0;
    constructor(name) {
      super(name);
      this.on("damaged", () => this.fury++);
      this.learnAbility(new Ability("Smite", 0, { power: () => 10 * this.fury }));
    }
  }
  const hero = new Zealot("Z");
  const [copy] = copyParty([hero]);
  copy.takeDamage(1);
  expect([hero.fury, copy.useAbility(0, new Mage("M"))]).toEqual([0, 8.5]);
});

test("a later listener is refused, unless it only watches or has stopped", () => {
  const hero = new Warrior("W");
  narrate(hero, () => expect.unreachable());
  hero.on("damaged", () => expect.unreachable(), { watchOnly: true });
  const stop = hero.onAny(() => {});
  expect(refusalOf(hero)).toContain("{ watchOnly: true }");
  stop();
  expect(copyParty([hero])[0].takeDamage(14)).toBe(10);
});

test("an inherited saveState does not speak for a subclass's fields", () => {
  class Saving extends Warrior {
    saveState() {}
    loadState() {}
  }
  class Charged extends Saving {
    charges = 3;
  }
  expect(() => copyParty([new Charged("A")])).toThrow(
    "adds charges to a class whose saveState() it inherits",
  );
  expect(copyParty([new (class extends Saving {})("A")])).toHaveLength(1);
});

test("a copy keeps an ability that its constructor made with other numbers, and a save refuses it", () => {
  class Caster extends Warrior {
    static ownState = "fields";
    constructor(name, power = 5) {
      super(name);
      this.learnAbility(new Ability("Bolt", 0, { power, element: "fire" }));
    }
  }
  expect(copyParty([new Caster("A", 50)])[0].abilities[0].power).toBe(50);
  expect(() => saveParty([new Caster("A", 50)], { classes: { Caster } })).toThrow(
    "not the one that its constructor makes",
  );
});

test("fields are copied under symbols too, constants are shared, and what could change unseen is refused", () => {
  const [KEY, STANCE] = [Symbol("key"), Object.freeze({ name: "high", bonus: Object.freeze([1]) })];
  class Holder extends Warrior {
    static ownState = "fields";
  }
  const copyWith = (fields) => copyParty([Object.assign(new Holder("A"), fields)])[0];
  const copy = copyWith({ stance: STANCE, [KEY]: [1] });
  expect([copy.stance === STANCE, copy[KEY]]).toEqual([true, [1]]);
  class Pouch {
    stones = [];
  }
  for (const held of [new (class Counts extends Map {})(), Object.freeze(new Pouch())])
    expect(() => copyWith({ held })).toThrow(`its held holds an instance of ${held.constructor.name}`);
});
