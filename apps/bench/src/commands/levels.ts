import { MAX_LEVEL } from "@jungle/engine";
import { MATCH_DEFAULTS, playMatch } from "../match/play-match.js";
import { readOptions } from "../options.js";

/** A match between each level and the one below. */
export default async function levels(args: string[]): Promise<void> {
  const options = readOptions(args, { games: 40, limit: "nodes 50000", jobs: 1 });
  for (let level = 2; level <= MAX_LEVEL; level++) {
    const [score] = await playMatch({
      ...MATCH_DEFAULTS,
      ...options,
      "first-options": `Level=${level};Seed=1`,
      "second-options": `Level=${level - 1};Seed=2`,
    });
    console.log(`Level ${level} against level ${level - 1}. ${score}`);
  }
}
