import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expectNear, refusal, scripted } from "../test/fighters.js";
import {
  balance,
  describeEvent,
  duelOdds,
  Fighter,
  loadReplay,
  oddsTable,
  parseFighter,
  parseRoster,
  Referee,
  restoreFighter,
  saveReplay,
  simulate,
  Weapon,
} from "./index.js";

const pair = (...texts) => texts.map((text) => parseFighter(text));
/** The random number that makes one d20 show `face`. */
const d20 = (face) => (face - 0.5) / 20;
const HIGHEST = 0.999999;
const blow = (attacker, defender, ...draws) =>
  new Referee(...pair(`A,9,${attacker}`, `B,99,1,${defender}`), { random: scripted(...draws) }).round();
const perTurn = (attacker, defender) =>
  duelOdds(...pair(`A,1,${attacker}`, `B,1,1,${defender}`)).damagePerTurn.fighter1;

describe("a blow", () => {
  test.each([
    ["hit=+7", "ac=15", 7, "miss"],
    ["hit=+7", "ac=15", 8, "hit"],
    ["hit=+30", "ac=5", 1, "miss"],
    ["hit=-3", "ac=30", 19, "miss"],
    ["hit=-3", "ac=30", 20, "hit"],
    ["hit=0", "", 9, "miss"],
    ["hit=0", "", 10, "hit"],
  ])("with %s against %j, a %i is a %s", (hit, ac, face, type) => {
    expect(blow(`1d6,${hit}`, ac, d20(face), 0)).toMatchObject({ type, attackRoll: { face } });
  });

  test.each([
    ["2d6+3", 7, 27],
    ["1d4-3", 0, 5],
    ["3..10", 4, 18],
    ["(1d6+1)*2", 6, 26],
    ["2d4kh1+1", 3, 9],
    ["7", 7, 7],
    ["{1:1, 5:1}", 1, 5],
  ])("on a 20, %s rolls from %i to %i", (damage, least, most) => {
    const hits = [0, HIGHEST].map((point) => blow(`${damage},hit=0`, "", d20(20), point));
    expect(hits).toMatchObject([least, most].map((roll) => ({ critical: true, roll, damage: roll })));
  });

  test("without a bonus to hit rolls no d20, whatever the armour class", () => {
    expect(blow("4", "ac=30", 0)).toEqual(blow("4", "", 0));
  });

  test.each([
    [
      ["1d6,hit=+7", "ac=15,armour=2", d20(12), HIGHEST],
      "A deals 4 points of damage to B (d20: 12 + 7 = 19 against AC 15; armour absorbs 2).",
      "A inflige 4 points de dégâts à B (d20: 12 + 7 = 19 contre CA 15; l'armure absorbe 2 points).",
    ],
    [
      ["1d6,hit=-1,advantage", "ac=15", 0.24],
      "A attacks B, but misses (d20 with advantage: 10 - 1 = 9 against AC 15).",
      "A attaque B, mais manque son coup (d20 avec avantage: 10 - 1 = 9 contre CA 15).",
    ],
    [
      ["1d6,hit=0,disadvantage", "", HIGHEST, HIGHEST],
      "A lands a critical hit and deals 12 points of damage to B (d20 with disadvantage: natural 20).",
      "A porte un coup critique et inflige 12 points de dégâts à B (d20 avec désavantage: 20 naturel).",
    ],
  ])("%j is told in both languages", (args, english, french) => {
    const event = blow(...args);
    expect([describeEvent(event, { language: "en" }), describeEvent(event)]).toEqual([english, french]);
  });
});

test("a fighter strikes all their attacks in a row, and stops at the kill", () => {
  const events = new Referee(...pair("A,9,1,attacks=3", "B,5,1,attacks=2"), { starter: "fighter2" }).fight();
  expect(
    events
      .slice(2, -1)
      .map(({ attacker }) => attacker)
      .join(""),
  ).toBe("BBAAABBAA");
});

describe("odds", () => {
  // With +7 against 15, 12 faces hit for 11 on average, and one for 18.
  test.each([
    ["2d6+4,hit=+7", "ac=15", (12 * 11 + 18) / 20],
    ["2d6+4,hit=+7,attacks=3", "ac=15", (3 * (12 * 11 + 18)) / 20],
    ["2d6+4,hit=+7,advantage", "ac=15", ((400 - 49 - 39) * 11 + 39 * 18) / 400],
    ["2d6+4,hit=+7,disadvantage", "ac=15", ((169 - 1) * 11 + 18) / 400],
    ["2d6+4,hit=+7,advantage,disadvantage", "ac=15", (12 * 11 + 18) / 20],
    ["2d6+4,hit=+7,miss=50%", "ac=15,armour=1", (12 * 10 + 17) / 40],
    ["1..3,crit=50%", "", 3],
  ])("%s against %j deals %f a turn", (attacker, defender, mean) =>
    expectNear(perTurn(attacker, defender), mean),
  );

  test("count a round for each blow", () => {
    // A kills with each blow half of the time, and B's first blow kills.
    const { rounds, fighter1Wins } = duelOdds(...pair("A,1,0..1,attacks=2", "B,1,1"), {
      starter: "fighter1",
    });
    expect([rounds, fighter1Wins]).toEqual([[0, 0.5, 0.25, 0.25], 0.75]);
  });

  test("see that a critical hit alone gets through armour", () => {
    expect(duelOdds(...pair("A,1,1d4,hit=0", "B,1,0,armour=7")).fighter1Wins).toBe(1);
    expect(() => duelOdds(...pair("A,1,1d4,hit=0", "B,1,0,armour=8"))).toThrow(refusal("stalemate"));
  });

  const ROSTER = [
    "Knight,30,2d6ro<3+4,hit=+7,ac=16,attacks=2",
    "Troll,40,1d6!+2,hit=+5,ac=13,attacks=3,disadvantage",
    "Rogue,22,3d6-2,hit=+6,ac=16,advantage,miss=20%,armour=1",
    "Ooze,50,1..6,ac=8,attacks=4,crit=10%",
    "Wolf,35,3..9",
  ];
  const PAIRS = ROSTER.flatMap((one, index) => ROSTER.slice(index + 1).map((other) => [one, other]));

  test.each(PAIRS)("of %s against %s agree with refereed fights and with a simulation", (...texts) => {
    const fights = 1500;
    const odds = duelOdds(...pair(...texts));
    const fighters = pair(...texts);
    const endings = Array.from({ length: fights }, (_, seed) => {
      const events = new Referee(...fighters.map((one) => one.clone()), { seed }).fight();
      return { ...events.at(-1), rounds: events.length - 3 };
    });
    const agree = (observed, chances) => {
      const mean = chances.reduce((sum, chance, index) => sum + chance * index, 0);
      const variance = chances.reduce((sum, chance, index) => sum + chance * (index - mean) ** 2, 0);
      expect(Math.abs(observed - mean)).toBeLessThan(4.5 * Math.sqrt(variance / fights));
    };
    const meanOf = (of) => endings.reduce((sum, ending) => sum + of(ending), 0) / fights;
    const wins = [odds.fighter2Wins, odds.fighter1Wins];
    agree(
      meanOf(({ side }) => side === "fighter1"),
      wins,
    );
    agree(
      meanOf(({ rounds }) => rounds),
      odds.rounds,
    );
    agree(
      meanOf(({ side, hitPointsLeft }) => (side === "fighter1" ? hitPointsLeft : 0)),
      odds.hitPointsLeft.fighter1.with(0, odds.fighter2Wins),
    );
    const simulated = simulate(...fighters, { duels: fights, seed: 1 });
    agree(simulated.fighter1Wins, wins);
    agree(simulated.expectedRounds, odds.rounds);
  });

  test.each(PAIRS)("of %s against %s are the same to the last digit from either side", (...texts) => {
    const [forth, back] = [duelOdds(...pair(...texts)), duelOdds(...pair(...texts).reverse())];
    expect([back.fighter2Wins, back.expectedRounds]).toEqual([forth.fighter1Wins, forth.expectedRounds]);
  });

  test("of a table are those of each pair", () => {
    const fighters = pair(...ROSTER, "Squire,12,1d8,hit=+2,ac=16", "Lord,60,1d10,hit=+9,ac=16,attacks=3");
    const { ranking, chances, expectedRounds } = oddsTable(fighters);
    const ranked = ranking.map(({ name }) => fighters.find((one) => one.name === name));
    for (const [row, one] of ranked.entries()) {
      for (const [column, other] of [...ranked.entries()].filter(([index]) => index !== row)) {
        const odds = duelOdds(one, other);
        expectNear(chances[row][column], odds.fighter1Wins);
        expectNear(expectedRounds[row][column], odds.expectedRounds);
      }
    }
  });
});

describe("balancing", () => {
  test.each([
    ["hitPoints", "A,9,1d8+2,hit=+5,ac=14,attacks=2", 30],
    ["damageBonus", "A,30,1d8-3,hit=+5,ac=14,attacks=2", 5],
    ["hit", "A,30,1d8+2,hit=-9,ac=14,attacks=2", 5],
    ["ac", "A,30,1d8+2,hit=+5,ac=40,attacks=2", 14],
  ])("by %s finds the opponent's double", (adjust, text, value) => {
    const [one, other, double] = pair(
      text,
      ...["B", "A"].map((name) => `${name},30,1d8+2,hit=+5,ac=14,attacks=2`),
    );
    const { nearest } = balance(one, other, { adjust });
    expect(nearest).toEqual({ value, chance: expect.closeTo(0.5, 12), fighter: double });
  });

  test("says when no armour class will do, or when none counts", () => {
    const { reachable, nearest } = balance(...pair("A,1,1", "B,99,1,hit=+4"), { adjust: "ac" });
    expect([reachable, nearest.value]).toEqual([false, 24]);
    expect(() => balance(...pair("A,1,1", "B,9,1"), { adjust: "ac" })).toThrow(/B has no bonus to hit/);
  });
});

describe("a replay", () => {
  const saved = (seed, ...texts) => saveReplay(new Referee(...pair(...texts), { seed }).fight());
  const KNIGHT = "A,30,1d8!+2,hit=+5,ac=14,attacks=2,advantage,miss=10%";

  test("gives the same events again", () => {
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const events = new Referee(...pair(KNIGHT, "B,40,2..9,hit=3,attacks=3"), { seed }).fight();
        expect(loadReplay(saveReplay(events))).toEqual(events);
      }),
    );
  });

  test.each([
    [(replay) => Object.assign(replay, { version: 1 }), /"d20Stats"/],
    [(_, hit) => Object.assign(hit, { d20: 2 }), /d20 of 2 gives a miss/],
    [(_, hit) => Object.assign(hit, { d20: 21 }), /at most 20/],
    [(_, hit) => Object.assign(hit, { d20: undefined }), /lacks "d20"/],
    [(_, hit) => Object.assign(hit, { d20: 20, critical: true, roll: 3 }), /"2d8!\+2" can give/],
    [({ fighters }) => Object.assign(fighters[0], { d20Stats: { attacks: 2 } }), /rolls none/],
  ])("is refused after %s", (damage, message) => {
    const replay = JSON.parse(saved(1, KNIGHT, "B,40,0"));
    damage(
      replay,
      replay.rounds.find(({ roll }) => roll),
    );
    expect(() => loadReplay(JSON.stringify(replay))).toThrow(refusal("bad-replay", message));
  });
});

describe("d20 figures", () => {
  const sword = new Weapon("", 1, 8);

  test("go with a fighter's copies, and are absent from a fighter without any", () => {
    const knight = new Fighter("A", 9, sword, { d20Stats: { hit: 7, ac: 16, attacks: 2, advantage: true } });
    expect(parseFighter("A,9,1..8,To hit=+7,CA=16 (plate),attacks=2,advantage")).toEqual(knight);
    expect([knight.clone(), restoreFighter(JSON.parse(JSON.stringify(knight)))]).toEqual([knight, knight]);
    expect("d20Stats" in new Fighter("A", 9, sword, { d20Stats: { attacks: 1 } })).toBe(false);
  });

  test("are not taken from a subclass's own fields", () => {
    class Monk extends Fighter {
      hit = -20;
      ac = 30;
      attacks = ["kick"];
    }
    const [rival] = pair("B,9,1d6,hit=+2");
    expect(duelOdds(new Monk("A", 9, sword), rival)).toEqual(duelOdds(new Fighter("A", 9, sword), rival));
  });

  test.each([
    ["advantage", /need a bonus to hit/],
    ["hit=+5,crit=10%", /a 20 is the critical hit/],
    ["hit=1d4", /hit: .*such as \+7/],
    ["attacks=0", /attacks: .*at least 1/],
    ["attacks=101", /attacks: .*at most 100/],
    ["ac=-1", /ac: .*at least 0/],
  ])("%s is refused", (part, message) => {
    expect(() => parseFighter(`A,9,1d6,${part}`)).toThrow(refusal("bad-fighter", message));
  });

  test("cannot double an overridden roll", () => {
    const loaded = Object.assign(new (class extends Weapon {})("", 1, 8), { rollDamage: () => 8 });
    const cheat = new Fighter("A", 9, loaded, { d20Stats: { hit: 0 } });
    expect(() => new Referee(cheat, parseFighter("B,9,1"))).toThrow(refusal("unsupported-override"));
  });

  test("count in a roster, unless they are switched off", () => {
    const rows = [
      ["name", "hp", "damage", "Armor Class", "attack_bonus", "attacks", "size"],
      ["A", "9", "1d6", "15 (natural armor)", "−1", "2", "Small"],
    ];
    const plain = parseRoster(rows, { d20: false });
    expect([plain.fighters, plain.d20Columns]).toEqual([pair("A,9,1d6"), rows[0].slice(3, 6)]);
    const { fighters, ignoredColumns } = parseRoster(rows);
    expect([fighters[0].d20Stats, ignoredColumns]).toEqual([{ hit: -1, ac: 15, attacks: 2 }, ["size"]]);
  });
});
