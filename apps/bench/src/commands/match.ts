import { MATCH_DEFAULTS, playMatch } from "../match/play-match.js";
import { readOptions } from "../options.js";

/** A match between two UCI commands, each our engine by default. */
export default async function match(args: string[]): Promise<void> {
  console.log((await playMatch(readOptions(args, MATCH_DEFAULTS))).join("\n"));
}
