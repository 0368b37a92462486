import { Effect } from "@rpg/characters";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  Battle,
  battleOdds,
  byTactics,
  describeBattleEvent,
  loadBattle,
  playOut,
  previewChoice,
  saveBattle,
  setUpEncounter,
} from "../src/index.js";
import { gameOf } from "./games.js";
import { anyCast } from "./user-code.js";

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
const amount = oneOf(
  0,
  7,
  "1d6",
  "strength + 2d4",
  "luck / 3",
  "targetMaxHealth / 2",
  "mana / 2",
  "health / 2",
);
const step = fc
  .tuple(
    fc.record({
      to: oneOf("target", "self", "allEnemies", "allAllies", "everyone", "randomEnemy", "randomAlly"),
      if: maybe(oneOf("targetHealth < 30", "hits", "targetHas.E0")),
      chance: maybe(oneOf(0.5)),
      times: maybe(oneOf(2, "1d2")),
    }),
    oneOf(
      { power: "1d4 + amount / 2" },
      { power: 6, element: "fire" },
      { attack: true },
      { heal: "dealt / 2 + 1" },
      { gain: { rage: 2 } },
      { lose: { mana: 5, health: 2 } },
      { effects: ["E0"] },
      { cures: ["E1"], revives: true, heal: 1 },
      { summon: "C2", to: "self", if: "allies < 3 && round < 3", times: 1 },
    ),
  )
  .map(([recipients, deed]) => ({ ...recipients, ...deed }));
const steps = fc.array(step, { minLength: 1, maxLength: 2 });
const moment = oneOf(
  "battleStart",
  "roundStart",
  "turnStart",
  "turnEnd",
  "battleEnd",
  "aimedAt",
  "dodges",
  "dealsBlow",
  "takesBlow",
  "takesDamage",
  "kills",
  "allyFalls",
);
const trigger = fc.oneof(
  fc.record({ on: oneOf("dealsBlow", "takesBlow"), steps }),
  fc.record({ on: oneOf("dealsBlow", "takesDamage"), steps }),
  fc.record({
    on: moment.filter((on) => on !== "battleStart" && on !== "allyFalls"),
    chance: oneOf(1, 0.5),
    steps,
  }),
  fc.record({ on: fc.oneof(moment, oneOf("falls")), once: fc.constant(true), steps }),
  fc.constant({ on: "allyAimedAt", chance: 0.5, steps: [{ to: "self", redirect: true }] }),
);
const traits = fc.oneof(
  fc.constant({}),
  fc.record({
    triggers: fc.array(trigger, { maxLength: 2 }),
    attackElement: maybe(oneOf("fire")),
    effectRates: maybe(oneOf({ E0: 0.5 })),
    seals: maybe(oneOf(["attack"], ["A0", "items"])),
    threat: oneOf(0, 1, -1),
    extraActions: oneOf(0, 0, 1),
    forces: maybe(
      oneOf([{ use: "attack", at: "anyone", if: "1d2 == 1" }], [{ use: "pass", if: "1d4 == 1" }]),
    ),
  }),
);
const withTraits = (definitions) =>
  fc
    .tuple(definitions, fc.array(traits, { minLength: 3, maxLength: 3 }))
    .map(([list, all]) => list.map((one, index) => ({ ...one, ...all[index] })));
const action = {
  steps: maybe(steps),
  cost: maybe(oneOf({ rage: 1 }, { health: 3 }, { I1: 1 })),
  instant: oneOf(false, false, true),
  priority: oneOf(0, 1),
  target: maybe(oneOf("enemy", "allEnemies", "ally", "allAllies", "self", "defeatedAlly")),
  power: maybe(amount),
  heal: maybe(amount),
  restoreMana: maybe(amount),
  revives: maybe(fc.boolean()),
  rules: maybe(oneOf({ hit: 0.5 }, { damage: "power + mana / 10 + health / 10 - targetDefense" })),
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
      resources: fc.constant({ rage: { start: 1, max: 3 } }),
      turnOrder: oneOf("rounds", "planned", "gauge"),
      rules: fc.record({
        order: maybe(oneOf("agility + 1d6")),
        hit: maybe(oneOf(0.7)),
        critical: maybe(oneOf("luck / 40")),
        damage: maybe(oneOf("power * rate + 1d4 - targetDefense")),
        flee: oneOf(0.1),
      }),
      effects: withTraits(
        named(EFFECTS, {
          turns: oneOf(1, 3, "1d3", "untilCured"),
          absorbs: oneOf(0, 0, 8),
          until: fc.array(moment, { maxLength: 1 }),
          abilities: maybe(oneOf(["A2"])),
          repeat: oneOf("refresh", "strongest", "stack"),
          stuns: fc.boolean(),
          damagePerTurn: maybe(amount),
          healPerTurn: maybe(amount),
          modifiers: fc.array(
            fc.record({ stat: oneOf("luck", "maxHealth", "agility", "defense"), percent: oneOf(-50, 50) }),
            { maxLength: 1 },
          ),
        }),
      ),
      abilities: named(ABILITIES, { manaCost: oneOf(0, 20), cooldown: fc.nat(3), ...action }),
      consumables: named(ITEMS, { ...action, cost: maybe(oneOf({ rage: 1 })) }),
      classes: withTraits(
        named(CLASSES, {
          attackPower: oneOf(9, "3d6"),
          stats: fc.record({ maxHealth: fc.integer({ min: 1, max: 50 }), agility: fc.nat(3) }),
          abilities: fc.subarray(ABILITIES),
          elements: fc.record({ fire: oneOf(0, 1, 2) }),
          rewards: fc.constant({ experience: "20d10", drops: [{ name: "I0", chance: 0.5 }] }),
          tactics: fc.array(
            fc.record({
              use: oneOf(...ABILITIES, ...ITEMS, "guard"),
              if: maybe(oneOf("1d2 > 1", "targetHealth < 20")),
              weight: maybe(oneOf(1, 3)),
            }),
            { maxLength: 3 },
          ),
        }),
      ),
    }),
    side,
    side,
    fc.record({
      bag,
      foeBag: bag,
      canFlee: fc.boolean(),
      arrivals: maybe(oneOf([{ class: "C1", round: 2 }])),
    }),
  )
  .map(([file, ...rest]) => {
    // Beside steps, these two must have a blow to hold for.
    const tidied = (one) =>
      one.steps && one.power === undefined ? { ...one, rules: undefined, element: undefined } : one;
    return gameOf(
      { ...file, abilities: file.abilities.map(tidied), consumables: file.consumables.map(tidied) },
      ...rest,
    );
  });

/** Calls `look` at each turn of a battle of random choices. `cast` gives the characters their classes and listeners. */
function everyTurn(look, cast = fc.constant((setup) => setup)) {
  const anyPicks = fc.array(fc.nat(), { minLength: 12, maxLength: 12 });
  fc.assert(
    fc.property(anyGame, cast, fc.nat(), anyPicks, (game, recast, seed, picks) => {
      const setup = recast({ ...setUpEncounter(game, "E"), maxRounds: 8 });
      let battle = null;
      try {
        battle = new Battle(setup, { seed });
      } catch (error) {
        // Triggers and forced actions can meet the users' faulty code before the first choice.
        expect(["override", "listener"]).toContain(error.message);
        return;
      }
      for (const pick of picks) {
        const choices = battle.choices();
        if (battle.outcome) return;
        const choice = choices[pick % choices.length];
        look(battle, choice, setup.content, () => battle.play(choice));
      }
    }),
    { numRuns: 50 },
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
  everyTurn(
    (battle, _, game, play) => {
      play();
      const [loaded, unsaved] = [loadBattle(saveBattle(battle), game), battle.clone()];
      expect(loaded).toEqual(battle);
      expect([playOut(loaded), saveBattle(loaded)]).toEqual([playOut(unsaved), saveBattle(unsaved)]);
    },
    anyCast({ listeners: [] }),
  );
});

test("health stays in bounds, the defeated do not act, and events tell all that changed", () => {
  everyTurn((battle, _, __, play) => {
    const health = new Map(battle.combatants.map(({ name, character }) => [name, character.health]));
    expect(health.get(battle.actor.name)).toBeGreaterThan(0);
    for (const event of play()) {
      if (event.type === "joined") health.set(event.target, undefined);
      if ("health" in event) health.set(event.target, event.health);
      expect(describeBattleEvent(JSON.parse(JSON.stringify(event)))).toBe(describeBattleEvent(event));
      if (event.type === "damaged")
        expect([health.has(event.actor), event.by === "other"]).toEqual([true, false]);
    }
    for (const { name, character } of battle.combatants) {
      expect(character.health).toBe(health.get(name) ?? character.health);
      expect(character.health >= 0 && character.health <= character.maxHealth).toBe(true);
    }
  });
});

test("all that a choice does to anyone, triggers included, lies within its preview", () => {
  const seen = { damaged: 0, healed: 0, effectApplied: 0, byTrigger: 0 };
  // An override would make the preview an estimate.
  const cast = anyCast({ classes: [], listeners: ["watches"] });
  const moreActions = new Effect("More", { turns: 1, repeat: "refresh", extraActions: 100 });
  everyTurn((original, choice, _, play) => {
    // On a copy whose turn goes on after the choice, every event is the choice's.
    const battle = original.clone();
    play();
    const { actor, round } = battle;
    actor.character.applyEffect(moreActions);
    const previews = previewChoice(battle, choice);
    const events = battle.play(choice);
    const isOther = ({ type, actor: by }, index) =>
      index > 0 &&
      (["attacked", "usedAbility", "usedItem", "couldNotAct", "stunned"].includes(type) ||
        (type === "joined" && !by));
    if (events.length === 0 || battle.actor !== actor || battle.round !== round || events.some(isOther))
      return;
    if (previews.some(({ isEstimate }) => isEstimate)) return;

    for (const { name } of battle.combatants) {
      const fitting = previews.filter(({ target }) => target === name);
      const of = (type) => events.filter((event) => event.type === type && event.target === name);
      const total = (type) => of(type).reduce((sum, { amount }) => sum + amount, 0);
      const fits = ({ damage = { min: 0, max: 0 }, healing = { max: 0 }, effects }) =>
        total("damaged") >= damage.min &&
        total("damaged") <= damage.max &&
        total("healed") <= healing.max + 1e-9 &&
        of("effectApplied").every(({ effect }) => effects[effect] > 0);
      const isTouched = ["damaged", "healed", "effectApplied"].some((type) => of(type).length > 0);
      if (isTouched || fitting.some(({ hitChance }) => hitChance === 1))
        expect(fitting.some(fits)).toBe(true);
    }
    for (const { type, by } of events) {
      if (type in seen) seen[type]++;
      if (by === "trigger") seen.byTrigger++;
    }
  }, cast);
  expect(Object.entries(seen).filter(([, count]) => count < 10)).toEqual([]);
});

test("whatever users' code does, the fallen neither strike nor are struck", () => {
  let blows = 0;
  everyTurn((battle, _, __, play) => {
    const fallen = new Set(
      battle.combatants.flatMap(({ name, character }) => (character.isAlive() ? [] : name)),
    );
    for (const { type, actor, target, by } of play()) {
      if (type === "defeated") fallen.add(target);
      if (type === "revived") fallen.delete(target);
      if (type !== "damaged" || by === "effect") continue;
      // A trigger on its fall is the one way for the fallen to strike.
      expect([fallen.has(actor) && by !== "trigger", fallen.has(target)]).toEqual([false, false]);
      blows++;
    }
  }, anyCast());
  expect(blows).toBeGreaterThan(100);
});

test("after any throw, a battle is as it was, or as it is after the whole turn", () => {
  const seen = { undone: 0, whole: 0 };
  everyTurn(
    (battle, choice, game, play) => {
      const before = saveBattle(battle);
      try {
        play();
      } catch (error) {
        const twin = loadBattle(before, game);
        if (error.message === "listener") twin.play(choice);
        else expect(error.message).toBe("override");
        expect(saveBattle(battle)).toBe(saveBattle(twin));
        seen[error.message === "listener" ? "whole" : "undone"]++;
      }
    },
    anyCast({ classes: ["Faulty", "Leech", "Counting"], listeners: ["throws"] }),
  );
  expect([seen.undone > 10, seen.whole > 10]).toEqual([true, true]);
});

test("the odds are those of the battles really played, or are refused", () => {
  const seen = { copied: 0, refused: 0 };
  const anyOrNoCast = fc.oneof(
    anyCast(),
    fc.constant((setup) => setup),
  );
  fc.assert(
    fc.property(anyGame, anyOrNoCast, (game, recast) => {
      const makeSetup = () => recast({ ...setUpEncounter(game, "E"), maxRounds: 8 });
      const battles = [1, 2, 3, 4].map((index) => new Battle(makeSetup(), { seed: `s/${index}` }));
      const events = battles.flatMap((battle) => {
        const all = [...battle.opening, ...playOut(battle)];
        return all.slice(
          0,
          all.findIndex(({ type }) => type === "ended"),
        );
      });
      const mean = (type, key, name, among = events) =>
        expect.closeTo(
          among.reduce(
            (sum, event) => sum + (event.type === type && event[key] === name ? event.amount : 0),
            0,
          ) / 4,
          6,
        );
      const played = {
        heroesWin: battles.filter(({ outcome }) => outcome.winner === "heroes").length / 4,
        expectedRounds: battles.reduce((sum, { round }) => sum + round, 0) / 4,
        combatants: expect.arrayContaining(
          battles[0].combatants.map(({ name }) =>
            expect.objectContaining({
              name,
              dealt: mean(
                "damaged",
                "actor",
                name,
                events.filter(({ target }) => target !== name),
              ),
              taken: mean("damaged", "target", name),
              healed: mean("healed", "actor", name),
            }),
          ),
        ),
      };
      const options = { battles: 4, seed: "s" };
      expect(battleOdds(makeSetup, options)).toMatchObject(played);
      let odds = null;
      try {
        odds = battleOdds(makeSetup(), options);
      } catch (error) {
        expect(error.message).toContain("Cannot copy");
      }
      if (odds) expect(odds).toMatchObject(played);
      seen[odds ? "copied" : "refused"]++;
    }),
    { numRuns: 100 },
  );
  expect([seen.copied > 30, seen.refused > 10]).toEqual([true, true]);
});
