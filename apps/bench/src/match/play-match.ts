import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { saveRecord } from "@jungle/rules";
import { turnkitPath } from "../turnkit-path.js";
import { playGame, randomOpening } from "./referee.js";
import { describeEffort, describeScore } from "./standings.js";
import { type Reply, UciPlayer } from "./uci-player.js";

const OUR_ENGINE = `"${process.execPath}" "${turnkitPath}" jungle uci`;

export const MATCH_DEFAULTS = {
  first: OUR_ENGINE,
  second: OUR_ENGINE,
  "first-options": "",
  "second-options": "",
  /** What follows `go`. */
  limit: "movetime 50",
  games: 200,
  "opening-plies": 6,
  seed: 1,
  /** Games at a time. */
  jobs: 1,
  /** A folder for each game's record. */
  records: "",
};

/** Plays each opening from both sides, and returns the lines of a report. */
export async function playMatch(options: typeof MATCH_DEFAULTS): Promise<string[]> {
  const names = ["first", "second"] as const;
  const replies: Reply[][] = [[], []];
  const illegal = [0, 0];
  const openings: number[][] = [];
  let started = 0;
  if (options.records) mkdirSync(options.records, { recursive: true });

  async function job(): Promise<void> {
    const engines = names.map((name, index) => ({
      player: new UciPlayer(options[name], options[`${name}-options`]),
      limit: options.limit,
      replies: replies[index],
    }));
    try {
      for (let pair = started++; 2 * pair < options.games; pair = started++) {
        const opening = randomOpening(options.seed * 100_000 + pair, options["opening-plies"]);
        const points: number[] = [];
        for (const seat of [0, 1]) {
          const {
            game,
            offender,
            offence = "",
          } = await playGame(opening, seat === 0 ? engines : engines.toReversed());
          const winner = game.outcome?.winner;
          if (offender !== undefined) illegal[offender ^ seat]++;
          else points.push(winner === "noOne" ? 0.5 : Number(winner === `player${seat + 1}`));
          const comments = { [game.history.length]: offence };
          const record = saveRecord({ game, player1: names[seat], player2: names[seat ^ 1], comments });
          if (options.records) writeFileSync(join(options.records, `${2 * pair + seat + 1}.jungle`), record);
        }
        if (points.length > 0) openings.push(points);
        if (process.stderr.isTTY) process.stderr.write(`\u001b[K${describeScore(openings)}\r`);
        else if (pair % 10 === 9) console.error(describeScore(openings));
      }
    } finally {
      for (const { player } of engines) player.quit();
    }
  }
  await Promise.all(Array.from({ length: options.jobs }, job));

  return [
    `The first engine scores ${describeScore(openings)} (95% margin).`,
    `Void after an illegal move: ${illegal[0]} by the first, ${illegal[1]} by the second.`,
    ...names.map((name, index) => `${name}: ${describeEffort(replies[index])}`),
  ];
}
