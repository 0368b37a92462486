import fc from "fast-check";
import { expect, test } from "vitest";
import {
  characterSheet,
  Item,
  loadContent,
  loadParty,
  runScript,
  Stat,
  saveParty,
  Warrior,
} from "../src/index.js";
import { campaign, fixture } from "./helpers.js";

const content = loadContent(campaign("content.json"));

const oneOf = (values) => fc.constantFrom(...values);
const command = (word, ...fields) => fc.tuple(...fields).map((values) => `${word} ${values.join("|")}`);
const decimal = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
const [name, stat, source] = [oneOf("ABC"), oneOf(Object.keys(Stat)), oneOf(["Hex", "Gift"])];

const basicCommands = [
  command("attack", name, name),
  command("level", name),
  command("status", name),
  command("learn", name, oneOf(["Spark", "Bolt"]), fc.nat(60), decimal(0, 40)),
  command("cast", name, fc.integer({ min: -1, max: 3 }), name),
];
const anyCommand = fc.oneof(
  ...basicCommands,
  command("learn", name, oneOf(Object.keys(content.abilities))),
  command("cast", name, fc.nat(1), name),
  command("equip", name, oneOf(Object.keys(content.items))),
  command("unequip", name, oneOf(["weapon", "body", "neck"])),
  command("apply", name, oneOf(Object.keys(content.effects)), name),
  command("cure", name, oneOf(Object.keys(content.effects))),
  command(
    "modify",
    name,
    stat,
    fc.tuple(decimal(-90, 90), oneOf(["", "%"])).map((parts) => parts.join("")),
    source,
  ),
  command("unmodify", name, source),
  command("damage", name, decimal(0, 150)),
  command("heal", name, decimal(0, 50)),
  command("revive", name),
  command("xp", name, fc.nat(400)),
  command("turn", name),
);
const scriptOf = (line) => fc.array(line, { maxLength: 80, size: "max" }).map((lines) => lines.join("\n"));
const script = scriptOf(anyCommand);

function partyAfter(text) {
  const party = [new content.classes.Knight("A"), new content.classes.Lich("B"), new Warrior("C")];
  Array.from(runScript(text, { content, party }));
  return party;
}

test("saving and loading at any point changes nothing that follows", () => {
  fc.assert(
    fc.property(script, script, (before, after) => {
      const future = (party) => [
        [...runScript(after, { content, party }).steps()],
        party.map(characterSheet),
        saveParty(party),
      ];
      const party = partyAfter(before);
      const loaded = loadParty(saveParty(party), content);
      expect(loaded).toStrictEqual(party);
      expect(future(loaded)).toEqual(future(party));
    }),
  );
});

test("health and mana stay within bounds, events tell each change, and each fall is one defeat", () => {
  fc.assert(
    fc.property(script, (text) => {
      const party = partyAfter("");
      const told = new Map(
        party.map(({ characterName, health, mana }) => [characterName, { health, mana, down: false }]),
      );
      for (const { events } of runScript(text, { content, party }).steps()) {
        for (const { type, character, health, mana } of events) {
          const known = told.get(character);
          if (health !== undefined) known.health = health;
          if (type === "manaChanged") known.mana = mana;
          if (type !== "defeated" && type !== "revived") continue;
          expect(known.down).toBe(type === "revived");
          known.down = !known.down;
        }
        for (const { characterName, health, maxHealth, mana, maxMana } of party) {
          expect(health >= 0 && health <= maxHealth && mana >= 0 && mana <= maxMana).toBe(true);
          expect(told.get(characterName)).toEqual({ health, mana, down: health === 0 });
        }
      }
    }),
  );
});

test("the order of equipping does not matter, to health and mana either", () => {
  const modifier = fc.record({
    stat: fc.oneof(stat, oneOf(["maxHealth"])),
    flat: decimal(-60, 60),
    percent: decimal(-60, 60),
  });
  const orders = fc
    .array(fc.array(modifier, { maxLength: 3 }), { minLength: 2, maxLength: 6 })
    .map((lists) => lists.map((modifiers, n) => new Item(`Item ${n}`, { slot: `slot ${n}`, modifiers })))
    .chain((items) => fc.tuple(fc.constant(items), fc.shuffledSubarray(items, { minLength: items.length })));
  fc.assert(
    fc.property(script, orders, (text, [items, shuffled]) => {
      const dressed = (order) => {
        const hero = partyAfter(text)[2];
        for (const item of order) hero.equip(item);
        return [characterSheet(hero), saveParty([hero])];
      };
      expect(dressed(shuffled)).toEqual(dressed(items));
    }),
  );
});

test("the three classes, written as content, give the transcripts of the built-in ones", () => {
  const written = loadContent(fixture("built-in-classes.json"));
  expect(Object.keys(written.classes)).toEqual(["Warrior", "Mage", "Rogue"]);
  const asContent = { ...content, classes: written.classes };
  const builtIn = { ...content, classes: {} };
  fc.assert(
    fc.property(fc.oneof(script, scriptOf(fc.oneof(...basicCommands))), (text) => {
      const whole = `hero warrior|A\nhero mage|B\nhero rogue|C\n${text}\nsheet A\nsheet B\nsheet C`;
      expect([...runScript(whole, { content: asContent })]).toEqual([
        ...runScript(whole, { content: builtIn }),
      ]);
    }),
  );
});

test("a content file or a save with any value replaced loads, or is refused with a code", () => {
  const files = [
    [campaign("content.json"), (text) => loadContent(text)],
    [fixture("party-v1.json"), (text) => loadParty(text, content)],
  ];
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    oneOf([0, -1, 0.5, 1e10, 1e300, "", " ", "level", "Stun", undefined]),
  );
  fc.assert(
    fc.property(oneOf(files), fc.nat(250), odd, ([text, load], place, replacement) => {
      let count = 0;
      const damaged = JSON.stringify(JSON.parse(text), (_, value) =>
        count++ === place + 1 ? replacement : value,
      );
      try {
        load(damaged);
      } catch (error) {
        expect(error.code).toMatch(/^(bad-content|bad-save|missing-content|newer-version)$/);
      }
    }),
    { numRuns: 500 },
  );
});
