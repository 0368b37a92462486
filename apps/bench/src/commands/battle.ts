import { ok } from "node:assert";
import { readFileSync } from "node:fs";
import { battleOdds, loadGame, lookAhead, setUpEncounter } from "@rpg/battle";
import { race, report, rounded } from "../measure.js";
import { PLAIN_GAME, playPlainly } from "../plain-battle.js";

const BATTLES = 10_000;
const GOOD_PLAY_BATTLES = 100;

/** The cost of a simulated battle, how it grows with the characters, and what looking ahead gains. */
export default function battle(): void {
  const game = loadGame(JSON.stringify(PLAIN_GAME));
  const oddsOf = (times: number, battles: number) => {
    const sides = Array.from({ length: times }, () => setUpEncounter(game, "Four against three"));
    const setup = {
      content: game,
      heroes: sides.flatMap(({ heroes }) => heroes),
      foes: sides.flatMap(({ foes }) => foes),
    };
    return battleOdds(setup, { battles, seed: 1 });
  };
  const { ours, plain } = race(
    {
      ours: () => oddsOf(1, BATTLES).heroesWin,
      plain: () => Array.from({ length: BATTLES }, playPlainly).filter(Boolean).length / BATTLES,
    },
    { rounds: 5, warmUps: 1 },
  );
  ok(Math.abs(ours.result - plain.result) < 0.03, `The chances differ: ${ours.result} and ${plain.result}.`);
  const microseconds = (ms: number, battles: number) => rounded((1000 * ms) / battles);
  console.log(
    `a battle of four against three: ${microseconds(ours.ms, BATTLES)} µs, and ${microseconds(plain.ms, BATTLES)} µs in a plain loop`,
  );
  report("time for the odds, against the plain loop", ours.ms / plain.ms, { atMost: 3 });

  const { large } = race({ large: () => oddsOf(10, BATTLES / 50) }, { rounds: 3, warmUps: 1 });
  const each = microseconds(large.ms, BATTLES / 50);
  console.log(
    `forty against thirty, ${rounded(large.result.expectedRounds)} rounds: ${each} µs, ${rounded(each / microseconds(ours.ms, BATTLES))} times as long`,
  );

  const example = loadGame(
    readFileSync(new URL("../../../../examples/battle/game.json", import.meta.url), "utf8"),
  );
  const crypt = setUpEncounter(example, "Crypt");
  const start = performance.now();
  const good = battleOdds(crypt, { battles: GOOD_PLAY_BATTLES, seed: 1, heroes: lookAhead });
  const seconds = (performance.now() - start) / 1000 / GOOD_PLAY_BATTLES;
  const usual = battleOdds(crypt, { seed: 1 });
  console.log(
    `the example's Crypt: ${usual.heroesWin} by tactics, ${good.heroesWin} looking ahead, at ${rounded(seconds)} s a battle`,
  );
}
