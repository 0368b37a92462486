import { ok, throws } from "node:assert";
import { balance, duelOdds, Fighter, oddsTable, Referee, simulate, Weapon } from "@arena/core";
import { Dice } from "@dice-roller/rpg-dice-roller";
import { RNG } from "rot-js";
import { race, report, rounded } from "../measure.js";

type Build = [hitPoints: number, damage: string, armour?: number, missChance?: number];

/** The odds, the table and the simulation of `@arena/core`, and how soon it refuses too much work. */
export default function arena(): void {
  oddsAgainstSimulation("the default duel", 1, 5000);
  oddsAgainstSimulation("ten times its hit points", 10, 20_000);
  tableAgainstPairs();
  simulationAgainstPeers();
  refusals();
}

/** New weapons each time, so that no timing leaves out the making of their distributions. */
function defaultDuel(scale = 1): [Fighter, Fighter] {
  return [
    new Fighter("Aragorn", 120 * scale, new Weapon("sword", 6, 18)),
    new Fighter("Ograukh", 140 * scale, new Weapon("axe", 1, 21)),
  ];
}

/** Requires an observed share to lie within 4.5 standard deviations of the exact chance. */
function assertAgrees(share: number, duels: number, chance: number): void {
  ok(
    Math.abs(share - chance) <= 4.5 * Math.sqrt((chance * (1 - chance)) / duels),
    `${share} is not ${chance}`,
  );
}

function oddsAgainstSimulation(label: string, scale: number, duels: number): void {
  const { exact, sampled } = race(
    {
      exact: () => duelOdds(...defaultDuel(scale)).fighter1Wins,
      sampled: () => simulate(...defaultDuel(scale), { duels, seed: 1 }).fighter1Wins,
    },
    { rounds: 31, warmUps: 20 },
  );
  assertAgrees(sampled.result, duels, exact.result);
  console.log(`${label}: odds ${rounded(exact.ms)} ms; ${duels} duels ${rounded(sampled.ms)} ms`);
  report(`odds against ${duels} simulated duels`, exact.ms / sampled.ms, { atMost: 1 });
}

function tableAgainstPairs(): void {
  const random = RNG.clone().setSeed(1);
  const between = (min: number, max: number) => random.getUniformInt(min, max);
  const fighters = Array.from({ length: 200 }, (_, index) => {
    const damage =
      index % 2
        ? `${between(1, 8)}..${between(9, 24)}`
        : `${between(1, 3)}d${2 * between(2, 6)}+${between(0, 5)}`;
    const chances =
      index % 3 ? {} : { missChance: between(0, 30) / 100, criticalChance: between(0, 20) / 100 };
    return new Fighter(`F${index}`, between(50, 250), Weapon.fromText("", damage, chances));
  });
  const eachPair = (chanceOf: (one: Fighter, other: Fighter) => number) =>
    fighters.flatMap((one, index) => fighters.slice(index + 1).map((other) => chanceOf(one, other)));

  const { table, pairs } = race(
    {
      table() {
        const { ranking, chances } = oddsTable(fighters);
        const places = new Map(ranking.map(({ name }, place) => [name, place]));
        return eachPair(
          (one, other) => chances[places.get(one.name) ?? -1][places.get(other.name) ?? -1] ?? -1,
        );
      },
      pairs: () => eachPair((one, other) => duelOdds(one, other).fighter1Wins),
    },
    { rounds: 3, warmUps: 1 },
  );
  ok(pairs.result.every((chance, index) => Math.abs(table.result[index] - chance) <= 1e-9 * chance));
  console.log(`200 fighters: table ${rounded(table.ms)} ms; pair by pair ${rounded(pairs.ms)} ms`);
  report("table against duelOdds on each pairing", table.ms / pairs.ms, { atMost: 0.2 });
}

function simulationAgainstPeers(): void {
  const chance = duelOdds(...defaultDuel()).fighter1Wins;
  const against = (peer: string, duels: number, play: (duels: number) => number) => {
    const { ours, theirs } = race({
      ours: () => simulate(...defaultDuel(), { duels, seed: 1 }).fighter1Wins,
      theirs: () => play(duels),
    });
    for (const { result } of [ours, theirs]) assertAgrees(result, duels, chance);
    console.log(`${duels} duels: simulate ${rounded(ours.ms)} ms; on ${peer} ${rounded(theirs.ms)} ms`);
    return theirs.ms / ours.ms;
  };
  // A loop that is written for this one duel is a yardstick, not a target.
  console.log(
    `speed of simulate against a loop on rot-js: ${rounded(against("rot-js", 200_000, duelsOnRotJs))}`,
  );
  const speed = against("rpg-dice-roller", 20_000, duelsOnDiceRoller);
  report("speed of simulate against a loop on rpg-dice-roller", speed, { atLeast: 10 });
}

// The two peers have a loop each: with a shared one, the engine could not inline their rolls.
function duelsOnRotJs(duels: number): number {
  const random = RNG.setSeed(1);
  let wins = 0;
  for (let duel = 0; duel < duels; duel++) {
    let [aragorn, ograukh] = [120, 140];
    if (random.getUniform() < 0.5) aragorn -= random.getUniformInt(1, 21);
    while (aragorn > 0) {
      ograukh -= random.getUniformInt(6, 18);
      if (ograukh <= 0) break;
      aragorn -= random.getUniformInt(1, 21);
    }
    if (aragorn > 0) wins++;
  }
  return wins / duels;
}

function duelsOnDiceRoller(duels: number): number {
  // Dice objects made once are that library's fastest way to roll: no notation is parsed in the loop.
  const [coin, sword, axe] = [2, 13, 21].map((sides) => new Dice.StandardDice(sides));
  let wins = 0;
  for (let duel = 0; duel < duels; duel++) {
    let [aragorn, ograukh] = [120, 140];
    if (coin.rollOnce().value === 1) aragorn -= axe.rollOnce().value;
    while (aragorn > 0) {
      ograukh -= sword.rollOnce().value + 5;
      if (ograukh <= 0) break;
      aragorn -= axe.rollOnce().value;
    }
    if (aragorn > 0) wins++;
  }
  return wins / duels;
}

function refusals(): void {
  const fighter = (name: string, hitPoints: number, damage: string, armour = 0, missChance = 0) =>
    new Fighter(name, hitPoints, Weapon.fromText("", damage, { missChance }), { armour });
  const pair = (...build: Build): [Fighter, Fighter] => [fighter("A", ...build), fighter("B", ...build)];
  const duel =
    (work: (...pair: [Fighter, Fighter]) => unknown, ...build: Build) =>
    () => {
      const fighters = pair(...build);
      return () => work(...fighters);
    };
  const table = (buildOf: (index: number) => Build) => () => {
    const fighters = Array.from({ length: 500 }, (_, index) => fighter(`F${index}`, ...buildOf(index)));
    return () => oddsTable(fighters);
  };
  const fight = (one: Fighter, other: Fighter) => new Referee(one, other).fight();
  const bonus = (one: Fighter, other: Fighter) => balance(one, other, { adjust: "damageBonus" });
  const slowestDice = Array(20).fill("50d1000kh1").join("+");
  const longestTable = `{${Array.from({ length: 10_000 }, (_, damage) => `${damage}:1`)}}`;

  // Each makes its fighters, and then gives the call to time.
  const tooMuch: Record<string, () => () => unknown> = {
    "odds, a billion hit points": duel(duelOdds, 1e9, "1d20"),
    "odds, a million hit points": duel(duelOdds, 1e6, "10d100"),
    "odds, no damage": duel(duelOdds, 10, "0"),
    "odds, nearly always missing": duel(duelOdds, 10, "1", 0, 0.999999999),
    "odds, a duel that outlasts their precision": duel(duelOdds, 1, "1", 0, 0.999997),
    "simulate, a billion hit points": duel(simulate, 1e9, "1d20"),
    "simulate, a trillion duels": duel((...two) => simulate(...two, { duels: 1e12 }), 1e6, slowestDice),
    "balance, a billion hit points": duel(balance, 1e9, "1d20"),
    "balance, 1000d20": duel(balance, 1e6, "1000d20"),
    "balance, the slowest dice": duel(balance, 1e6, slowestDice, 0, 0.5),
    "balance, the longest damage table": duel(bonus, 1e6, longestTable),
    "fight, a billion hit points": duel(fight, 1e9, "1d20"),
    "weapon, 999999d999999": () => () => Weapon.fromDice("", "999999d999999"),
    "table, too many hit points in all": table((index) => [900_000 + index, "1..9000"]),
    "table, 500 armours": table((index) => [3000, "100d20", index]),
    "table, 500 large fighters": table(() => [39_000, "10d10"]),
  };
  const times = Object.entries(tooMuch).map(([label, prepare]) => {
    const work = prepare();
    globalThis.gc?.();
    const start = performance.now();
    throws(work, { code: /^(limit-exceeded|stalemate)$/ }, label);
    return { label, ms: performance.now() - start };
  });
  times.sort((one, other) => other.ms - one.ms);
  for (const { label, ms } of times.slice(0, 5)) console.log(`${label}: refused in ${rounded(ms)} ms`);
  report(`slowest of ${times.length} refusals, in ms`, times[0].ms, { atMost: 1000 });
}
