import { ok, throws } from "node:assert";
import { balance, duelOdds, Fighter, oddsTable, Referee, simulate, Weapon } from "@arena/core";
import { Dice } from "@dice-roller/rpg-dice-roller";
import { RNG } from "rot-js";
import { race, report, rounded } from "../measure.js";

/** The odds, the table and the simulation of `@arena/core`, and how soon it refuses too much work. */
export default function arena(): void {
  oddsAgainstSimulation("the brief's duel", 1, 5000);
  oddsAgainstSimulation("ten times its hit points", 10, 20_000);
  tableAgainstPairs();
  simulationAgainstPeers();
  refusals();
}

/** New weapons each time, so that no timing leaves out the making of their distributions. */
function briefDuel(scale = 1): [Fighter, Fighter] {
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
      exact: () => duelOdds(...briefDuel(scale)).fighter1Wins,
      sampled: () => simulate(...briefDuel(scale), { duels, seed: 1 }).fighter1Wins,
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
  const chance = duelOdds(...briefDuel()).fighter1Wins;
  const against = (peer: string, duels: number, play: (duels: number) => number, atLeast: number) => {
    const { ours, theirs } = race({
      ours: () => simulate(...briefDuel(), { duels, seed: 1 }).fighter1Wins,
      theirs: () => play(duels),
    });
    for (const { result } of [ours, theirs]) assertAgrees(result, duels, chance);
    console.log(`${duels} duels: simulate ${rounded(ours.ms)} ms; on ${peer} ${rounded(theirs.ms)} ms`);
    report(`speed of simulate against a loop on ${peer}`, theirs.ms / ours.ms, { atLeast });
  };
  against("rot-js", 200_000, duelsOnRotJs, 1);
  against("rpg-dice-roller", 20_000, duelsOnDiceRoller, 20);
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
  const pair = (hitPoints: number, damage: string, missChance = 0): [Fighter, Fighter] => {
    const fighter = new Fighter("A", hitPoints, Weapon.fromText("", damage, { missChance }));
    return [fighter, fighter.clone()];
  };
  const crowd = Array.from(
    { length: 500 },
    (_, index) => new Fighter(`F${index}`, 900_000 + index, new Weapon("", 1, 9000)),
  );
  const tooMuch = [
    () => duelOdds(...pair(1e9, "1d20")),
    () => duelOdds(...pair(1e6, "10d100")),
    () => simulate(...pair(1e9, "1d20")),
    () => simulate(...briefDuel(), { duels: 1e12 }),
    () => balance(...pair(1e9, "1d20")),
    () => new Referee(...pair(1e9, "1d20")).fight(),
    () => Weapon.fromDice("", "999999d999999"),
    () => duelOdds(...pair(10, "0")),
    () => duelOdds(...pair(10, "1", 0.999999999)),
    () => oddsTable(crowd),
  ];
  const times = tooMuch.map((work) => {
    const start = performance.now();
    throws(work, { code: /^(limit-exceeded|stalemate)$/ });
    return performance.now() - start;
  });
  report("slowest refusal, in ms", Math.max(...times), { atMost: 100 });
}
