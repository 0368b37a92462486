import { execSync, fork } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { rounded } from "../measure.js";
import { readOptions } from "../options.js";
import { fit } from "../tuning/fit.js";
import { SAMPLE_SIZE } from "../tuning/samples.js";
import { readWeights, writeWeights } from "../tuning/weights-file.js";

const ENGINE = fileURLToPath(new URL("../../../../packages/jungle-engine/", import.meta.url));
const WEIGHTS = join(ENGINE, "src/evaluation/weights.json");
const DEFAULTS = { data: "", rounds: 3, positions: 1_000_000, depth: 4, units: 0, jobs: 2 };
/** One round's games alone would give a new network that is worse than the one that played them. */
const ROUNDS_FOR_NEW_NETWORK = 2;

/**
 * Fits the engine's weights. Each round plays the built engine against itself, fits a network to all the games in
 * `--data`, writes it into the engine's source and rebuilds. The fit corrects the weights that the run began with
 * or, given `--units`, makes a new network of that width.
 */
export default async function tune(args: string[]): Promise<void> {
  const { data, rounds, positions, depth, units, jobs } = readOptions(args, DEFAULTS);
  if (!data) throw new Error("Name a folder for the games with --data.");
  if (units % 16 !== 0) throw new Error(`--units takes a multiple of 16, not ${units}.`);
  mkdirSync(data, { recursive: true });
  const firstWeights = join(data, "first-weights.json");
  if (!existsSync(firstWeights)) copyFileSync(WEIGHTS, firstWeights);
  const base = units || readWeights(readFileSync(firstWeights, "utf8"));
  const files = () =>
    readdirSync(data)
      .filter((name) => name.endsWith(".samples"))
      .sort();

  for (let played = new Set(files().map((name) => Number.parseInt(name, 10))).size; ; played++) {
    if (played >= (units ? ROUNDS_FOR_NEW_NETWORK : 1)) {
      const samples = Buffer.concat(files().map((name) => readFileSync(join(data, name))));
      const { model, seenError, unseenError } = await fit(samples, base);
      writeFileSync(WEIGHTS, writeWeights(model.weights()));
      execSync("npm run build", { cwd: ENGINE });
      const errors = `error ${rounded(seenError)}, held out ${rounded(unseenError)}`;
      console.log(`After round ${played}: ${samples.length / SAMPLE_SIZE} positions; ${errors}`);
    }
    if (played >= rounds) return;
    await Promise.all(
      Array.from({ length: jobs }, (_, job) => {
        const file = join(data, `${String(played).padStart(3, "0")}-${job}.samples`);
        return selfPlay(file, Math.ceil(positions / jobs), depth, 1000 * played + job);
      }),
    );
  }
}

async function selfPlay(file: string, positions: number, depth: number, seed: number): Promise<void> {
  const child = fork(
    new URL("../tuning/self-play.ts", import.meta.url),
    [file, positions, depth, seed].map(String),
  );
  const [status] = await once(child, "exit");
  if (status !== 0) throw new Error(`Self-play into ${file} failed.`);
}
