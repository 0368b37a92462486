import { execSync, fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Dice } from "../dice.js";
import { rounded } from "../measure.js";
import { readOptions } from "../options.js";
import { fit } from "../tuning/fit.js";
import { Model } from "../tuning/model.js";
import { SAMPLE_SIZE } from "../tuning/samples.js";

const ENGINE = fileURLToPath(new URL("../../../../packages/jungle-engine/", import.meta.url));
const FIRST_SAMPLES = 20_000;
/** Each round plays this many times the samples of the one before, up to `--samples`. */
const GROWTH = 1.4;
/** The share of all samples so far, the latest, that a fit uses: those of weaker players would mislead it. */
const WINDOW = 0.75;

/**
 * Fits the engine's weights, from nothing. Each round plays the built engine against itself, fits a new network
 * to the recent games, writes it into the engine's source and rebuilds. It resumes from the games in `--data`.
 */
export default async function tune(args: string[]): Promise<void> {
  const options = readOptions(args, {
    data: "",
    rounds: 14,
    samples: 500_000,
    nodes: 1500,
    units: 16,
    epochs: 6,
    jobs: 2,
  });
  if (!options.data) throw new Error("Name a folder for the games with --data.");
  mkdirSync(options.data, { recursive: true });
  const files = () =>
    readdirSync(options.data)
      .filter((name) => name.endsWith(".samples"))
      .sort();
  const played = new Set(files().map((name) => name.split("-")[0])).size;
  if (played === 0) install(new Model(options.units, new Dice(1)));

  for (let round = played; round < options.rounds; round++) {
    const wanted = Math.min(FIRST_SAMPLES * GROWTH ** round, options.samples);
    await Promise.all(
      Array.from({ length: options.jobs }, (_, job) => {
        const file = join(options.data, `${String(round).padStart(3, "0")}-${job}.samples`);
        return selfPlay(file, Math.ceil(wanted / options.jobs), options.nodes, 1000 * round + job);
      }),
    );
    const all = Buffer.concat(files().map((name) => readFileSync(join(options.data, name))));
    const count = Math.ceil((WINDOW * all.length) / SAMPLE_SIZE);
    const { model, seenError, unseenError } = fit(
      all.subarray(-count * SAMPLE_SIZE),
      options.units,
      options.epochs,
    );
    install(model);
    console.log(
      `Round ${round + 1}: ${count} samples; error ${rounded(seenError)}, held out ${rounded(unseenError)}`,
    );
  }
}

async function selfPlay(file: string, samples: number, nodes: number, seed: number): Promise<void> {
  const child = fork(
    new URL("../tuning/self-play.ts", import.meta.url),
    [file, samples, nodes, seed].map(String),
  );
  const [status] = await once(child, "exit");
  if (status !== 0) throw new Error(`Self-play into ${file} failed.`);
}

function install(model: Model): void {
  const rowALine = JSON.stringify(model).replaceAll("],", "],\n");
  writeFileSync(join(ENGINE, "src/evaluation/weights.json"), `${rowALine}\n`);
  execSync("npm run build", { cwd: ENGINE });
}
