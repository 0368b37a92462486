import fc from "fast-check";
import { expect, test } from "vitest";
import {
  Battle,
  byTactics,
  describeBattleEvent,
  loadBattle,
  playOut,
  previewChoice,
  saveBattle,
  setUpEncounter,
} from "../src/index.js";
import { gameOf } from "./games.js";

const [ABILITIES, EFFECTS, ITEMS, CLASSES] = [
  ["A0", "A1", "A2"],
  ["E0", "E1"],
  ["I0", "I1"],
  ["C0", "C1", "C2"],
];
const oneOf = fc.constantFrom;
const named = (names, fields) =>
  fc.tuple(...names.map((name) => fc.record({ name: fc.constant(name), ...fields })));
const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });
const amount = oneOf(0, 7, "1d6", "strength + 2d4", "luck / 3", "targetMaxHealth / 2");
const action = {
  target: maybe(oneOf("enemy", "allEnemies", "ally", "allAllies", "self", "defeatedAlly")),
  power: maybe(amount),
  heal: maybe(amount),
  restoreMana: maybe(amount),
  element: maybe(oneOf("fire")),
  cures: fc.subarray(EFFECTS),
  effects: fc.array(fc.record({ name: oneOf(...EFFECTS), chance: oneOf(1, 0.5) }), { maxLength: 2 }),
};
const side = fc.array(oneOf(...CLASSES, "Mage"), { minLength: 1, maxLength: 3 });
const bag = fc.dictionary(oneOf(...ITEMS), fc.nat(2));

const anyGame = fc
  .tuple(
    fc.record({
      stats: fc.constant({ luck: 10 }),
      rules: fc.record({
        order: maybe(oneOf("agility + 1d6")),
        hit: maybe(oneOf(0.7)),
        critical: maybe(oneOf("luck / 40")),
        flee: oneOf(0.1),
      }),
      effects: named(EFFECTS, {
        turns: oneOf(1, 3, "untilCured"),
        repeat: oneOf("refresh", "strongest", "stack"),
        stuns: fc.boolean(),
        damagePerTurn: maybe(amount),
        healPerTurn: maybe(amount),
        modifiers: fc.array(
          fc.record({ stat: oneOf("luck", "maxHealth", "agility"), percent: oneOf(-50, 50) }),
          { maxLength: 1 },
        ),
      }),
      abilities: named(ABILITIES, { manaCost: oneOf(0, 20), cooldown: fc.nat(3), ...action }),
      consumables: named(ITEMS, action),
      classes: named(CLASSES, {
        attackPower: oneOf(9, "3d6"),
        stats: fc.record({ maxHealth: fc.integer({ min: 1, max: 50 }), agility: fc.nat(3) }),
        abilities: fc.subarray(ABILITIES),
        elements: fc.record({ fire: oneOf(0, 1, 2) }),
        rewards: fc.constant({ experience: "20d10", drops: [{ name: "I0", chance: 0.5 }] }),
        tactics: fc.array(
          fc.record({
            use: oneOf(...ABILITIES, ...ITEMS, "guard"),
            if: maybe(oneOf("1d2 > 1", "targetHealth < 20")),
          }),
          { maxLength: 3 },
        ),
      }),
    }),
    side,
    side,
    fc.record({ bag, foeBag: bag, canFlee: fc.boolean() }),
  )
  .map((args) => gameOf(...args));

/** Calls `look` at each turn of a battle of random choices. */
function everyTurn(look) {
  fc.assert(
    fc.property(
      anyGame,
      fc.nat(),
      fc.array(fc.nat(), { minLength: 12, maxLength: 12 }),
      (game, seed, picks) => {
        const battle = new Battle({ ...setUpEncounter(game, "E"), maxRounds: 8 }, { seed });
        for (const pick of picks) {
          const choices = battle.choices();
          if (battle.outcome) return;
          const choice = choices[pick % choices.length];
          look(battle, choice, game, () => battle.play(choice));
        }
      },
    ),
    { numRuns: 60 },
  );
}

test("every listed choice is accepted, and no other", () => {
  everyTurn((battle, _, __, play) => {
    const targets = [undefined, "nobody", ...battle.combatants.map(({ name }) => name)];
    const kinds = [
      ...["attack", "guard", "flee", "pass"].map((type) => ({ type })),
      ...[...ABILITIES, ...ITEMS].flatMap((name) => [
        { type: "ability", ability: name },
        { type: "item", item: name },
      ]),
    ];
    const all = kinds.flatMap((kind) => targets.map((target) => ({ ...kind, target })));
    const texts = (choices) => choices.map((choice) => JSON.stringify(choice)).sort();
    expect(texts(all.filter((choice) => battle.check(choice).legal))).toEqual(texts(battle.choices()));
    for (const choice of battle.choices()) battle.clone().play(choice);
    expect(battle.check(byTactics(battle)).legal).toBe(true);
    play();
  });
});

test("saving at any turn changes nothing that follows", () => {
  everyTurn((battle, _, game, play) => {
    play();
    const [loaded, unsaved] = [loadBattle(saveBattle(battle), game), battle.clone()];
    expect(loaded).toEqual(battle);
    expect([playOut(loaded), saveBattle(loaded)]).toEqual([playOut(unsaved), saveBattle(unsaved)]);
  });
});

test("health stays in bounds, the defeated do not act, and events tell all that changed", () => {
  everyTurn((battle, _, __, play) => {
    const health = new Map(battle.combatants.map(({ name, character }) => [name, character.health]));
    expect(health.get(battle.actor.name)).toBeGreaterThan(0);
    for (const event of play()) {
      if ("health" in event) health.set(event.target, event.health);
      expect(describeBattleEvent(JSON.parse(JSON.stringify(event)))).toBe(describeBattleEvent(event));
      if (event.type === "damaged")
        expect([health.has(event.actor), event.by === "other"]).toEqual([true, false]);
    }
    for (const { name, character } of battle.combatants) {
      expect(character.health).toBe(health.get(name));
      expect(character.health >= 0 && character.health <= character.maxHealth).toBe(true);
    }
  });
});

test("an attack's damage lies within its preview", () => {
  everyTurn((battle, choice, _, play) => {
    const [preview] = choice.type === "attack" ? previewChoice(battle, choice) : [];
    const blow = play().find(({ type, by }) => type === "damaged" && by === "attack");
    if (blow)
      expect([blow.amount >= preview.damage.min, blow.amount <= preview.damage.max]).toEqual([true, true]);
  });
});
