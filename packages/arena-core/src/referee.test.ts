import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { anyDuel, briefDuel, fighter, refusal, scripted } from "../test/fighters.js";
import { describeEvent, duelOdds, Fighter, Referee } from "./index.js";

const tell = (events, language) => events.map((event) => describeEvent(event, { language }));

/** Who starts, then each round: its damage, with `!` if it is critical. */
function outline(events) {
  const rounds = events
    .slice(2, -1)
    .map(({ type, damage, critical }) => (type === "miss" ? type : `${damage}${critical ? "!" : ""}`));
  return `${events[1].side}: ${rounds.join(" ")}`;
}

describe("the brief", () => {
  test("its two rounds", () => {
    const [aragorn, orc] = briefDuel();
    const referee = new Referee(aragorn, orc, { random: scripted(7.5 / 13, 4.5 / 21) });
    expect(tell([referee.round(), referee.round()])).toEqual([
      "Aragorn inflige 13 points de dégâts à Ograukh avec son épée Narsil.",
      "Ograukh inflige 5 points de dégâts à Aragorn avec sa hache de guerre.",
    ]);
    expect(referee.fighter1).toBe(aragorn);
    expect(referee.fighter2).toBe(orc);
    expect([aragorn.hitPoints, orc.hitPoints, referee.winner]).toEqual([115, 127, undefined]);
  });

  test("its fight", () => {
    const damages = [13, 5, 18, 21, 18, 21, 18, 21, 18, 21, 18, 21, 18, 4, 18, 1, 7];
    const draws = damages.map((damage, round) => (round % 2 ? (damage - 0.5) / 21 : (damage - 5.5) / 13));
    const lines = tell(new Referee(...briefDuel(), { random: scripted(0.2, ...draws) }).fight());
    expect([...lines.slice(0, 4), ...lines.slice(-2)]).toEqual([
      "Un combat s'engage entre Aragorn et Ograukh.",
      "Aragorn prend l'initiative et frappe en premier.",
      "Aragorn inflige 13 points de dégâts à Ograukh avec son épée Narsil.",
      "Ograukh inflige 5 points de dégâts à Aragorn avec sa hache de guerre.",
      "Aragorn inflige 7 points de dégâts à Ograukh avec son épée Narsil.",
      "Aragorn gagne le combat: il lui reste 5 points de vie alors que Ograukh est mort.",
    ]);
  });
});

describe("seeds", () => {
  // A public contract: these must never change. They come from a separate implementation of the documented
  // steps.
  test.each([
    [0, "fighter1: 7 14 17 21 8 15 13 4 11 14 14 3 6 21 14 12 17 17"],
    [7, "fighter2: 1 16 8 14 11 15 11 14 5 16 21 11 12 6 20 9 12 9 13 7 15"],
    ["7", "fighter2: 1 16 8 14 11 15 11 14 5 16 21 11 12 6 20 9 12 9 13 7 15"],
    [-1.5, "fighter2: 4 13 2 11 13 18 21 11 2 16 20 17 20 15 18 8 18 18 10"],
    ["Moria", "fighter2: 16 10 9 13 1 10 5 8 3 8 2 7 15 14 20 8 12 10 4 6 13 16 11 14 17"],
    ["épée ⚔️", "fighter2: 21 14 12 16 12 17 12 18 12 17 7 9 21 14 2 12 9 18 14"],
    ["épée ⚔️".normalize("NFD"), "fighter2: 21 14 12 16 12 17 12 18 12 17 7 9 21 14 2 12 9 18 14"],
  ])("%j gives its fight", (seed, expected) => {
    expect(outline(new Referee(...briefDuel(), { seed }).fight())).toBe(expected);
  });

  test("a fight with dice, a table, misses, critical hits and armour is fixed too", () => {
    const rogue = fighter(70, "2d6+1", {
      missChance: 0.25,
      criticalChance: 0.3,
      criticalMultiplier: 1.5,
      armour: 1,
    });
    const ogre = fighter(55, "{2:1, 9:3}", { armour: 2 });
    expect(outline(new Referee(rogue, ogre, { seed: "Moria" }).fight())).toBe(
      "fighter2: 8 5 1 7! 1 miss 1 miss 8 16! 8 7! 8 6 8 17!",
    );
  });

  test("the same chances give the same fight, however they are written", () => {
    const fight = (damage) => new Referee(fighter(120, damage), fighter(140, "d21"), { seed: 0 }).fight();
    expect(outline(fight("1d13+5"))).toBe(outline(new Referee(...briefDuel(), { seed: 0 }).fight()));
  });

  test("neighbours are unrelated", () => {
    const firstRolls = Array.from(
      { length: 6501 },
      (_, seed) => new Referee(...briefDuel(), { seed }).round().roll,
    );
    const counts = new Array(169).fill(0);
    for (let seed = 0; seed < 6500; seed++) counts[(firstRolls[seed] - 6) * 13 + firstRolls[seed + 1] - 6]++;
    const chiSquare = counts.reduce((sum, count) => sum + (count - 6500 / 169) ** 2 / (6500 / 169), 0);
    expect(chiSquare).toBeLessThan(240); // Passed once in 5,000 tries, with 168 degrees of freedom.
  });
});

describe("rounds", () => {
  test("a miss, then the roll, then the critical hit are drawn, and armour comes last", () => {
    const attacker = fighter(50, "100..109", {
      missChance: 0.5,
      criticalChance: 0.5,
      criticalMultiplier: 1.15,
    });
    const round = (...draws) =>
      new Referee(attacker, fighter(200, "1", { armour: 10 }), { random: scripted(...draws) }).round();
    expect(round(0.49).type).toBe("miss");
    expect(round(0.5, 0.95, 0.5)).toMatchObject({ roll: 109, critical: false, absorbed: 10, damage: 99 });
    expect(round(0.5, 0, 0.49)).toMatchObject({ roll: 100, critical: true, damage: 105, hitPointsLeft: 95 });
  });

  test("fight() carries on in turn after round(), and events holds the whole story", () => {
    const referee = new Referee(fighter(5, "3"), fighter(5, "1"));
    referee.round();
    const sides = (events) => events.map(({ type, side = "" }) => `${type} ${side}`.trim());
    const rest = ["hit fighter2", "hit fighter1", "victory fighter1"];
    expect(sides(referee.fight())).toEqual(rest);
    expect(sides(referee.events)).toEqual(["start", "initiative fighter1", "hit fighter1", ...rest]);
  });

  test("a chosen starter strikes first either way", () => {
    const referee = () => new Referee(...briefDuel(), { starter: "fighter2", seed: 0 });
    expect([referee().round().attacker, referee().fight()[2].attacker]).toEqual(["Ograukh", "Ograukh"]);
  });

  test("nothing follows the end", () => {
    const referee = new Referee(fighter(5, "9"), fighter(5, "9"));
    expect(referee.round()).toMatchObject({ damage: 9, hitPointsLeft: 0 });
    expect(referee.winner).toBe(referee.fighter1);
    expect(() => referee.round()).toThrow(refusal("fight-over"));
    expect(() => referee.fight()).toThrow(refusal("fight-over"));
  });

  test("every fight alternates, and ends with one survivor whose wounds add up", () => {
    fc.assert(
      fc.property(anyDuel, fc.integer(), (duel, seed) => {
        const referee = new Referee(...duel.map((one) => one.clone()), { seed });
        const [start, initiative, ...rounds] = referee.fight();
        const victory = rounds.pop();
        const taken = rounds.reduce(
          (sum, { side, damage = 0 }) => sum + (side === victory.side ? 0 : damage),
          0,
        );
        expect([referee.fighter1, referee.fighter2].filter((one) => one.isAlive()).length).toBe(1);
        expect(referee[victory.side].hitPoints).toBe(start[victory.side].hitPoints - taken);
        expect(victory.hitPointsLeft).toBe(referee.winner.hitPoints);
        expect(rounds.every(({ side }, round) => (side === initiative.side) === (round % 2 === 0))).toBe(
          true,
        );
        expect(referee.events.every(Object.isFrozen)).toBe(true);
      }),
    );
  });

  test("fighters from another copy of the package can fight", async () => {
    vi.resetModules();
    const other = await import("./index.js");
    expect(other.Fighter).not.toBe(Fighter);
    expect(other.duelOdds(...briefDuel())).toEqual(duelOdds(...briefDuel()));
    expect(new other.Referee(...briefDuel(), { seed: 7 }).fight().at(-1).hitPointsLeft).toBe(23);
  });
});

describe("refusals", () => {
  const armed = fighter(5, "1");
  test.each([
    ["unarmed-fighter", [armed, new Fighter("B", 5)]],
    ["dead-fighter", [fighter(0, "1"), armed]],
    ["same-fighter", [armed, armed]],
    ["stalemate", [fighter(5, "0"), fighter(5, "9", { missChance: 1 })]],
    ["stalemate", [fighter(5, "1..3", { armour: 3 }), fighter(5, "d3", { armour: 3 })]],
    ["invalid-argument", [armed, "B"]],
    ["invalid-argument", [armed, armed.clone(), { seed: Number.NaN }]],
    ["invalid-argument", [armed, armed.clone(), { seed: 1, random: Math.random }]],
    ["invalid-argument", [armed, armed.clone(), { starter: 1 }]],
    ["invalid-argument", [armed, armed.clone(), 42]],
  ])("%s, case %#", (code, args) => {
    expect(() => new Referee(...args)).toThrow(refusal(code));
  });

  test("a critical hit alone can break a stalemate", () => {
    const golem = fighter(1, "0", { armour: 3 });
    expect(new Referee(fighter(5, "3", { criticalChance: 0.5 }), golem).fight().at(-1).side).toBe("fighter1");
  });

  test.each([
    ["kept going past the limit", 0, "limit-exceeded"],
    ["cut short by its generator", 7, "invalid-argument"],
  ])("a fight that draws blood and is then %s wounds no one", (_, later, code) => {
    const first = [0.9, 0.9, 0.9];
    const random = () => first.shift() ?? later;
    const referee = new Referee(fighter(5, "0..1"), fighter(5, "0..1"), { random });
    expect(() => referee.fight()).toThrow(refusal(code));
    expect([referee.fighter1.hitPoints, referee.fighter2.hitPoints, referee.events]).toEqual([5, 5, []]);
  });
});
