import { strictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { randomOpening } from "../match/openings.js";
import { median, report, rounded } from "../measure.js";
import { readOptions } from "../options.js";

const CHECKOUT = fileURLToPath(new URL("../../../../", import.meta.url));
const FENS = Array.from({ length: 12 }, (_, seed) => randomOpening(seed, 20).fen());
const NODES = 100_000;
const IMPORTS = `const { Engine } = await import("@jungle/engine");
  const { Game } = await import("@jungle/rules");`;

const FIRST_MOVE = `const start = performance.now();
  ${IMPORTS}
  new Engine().search(new Game(), { depth: 1 });
  console.log(performance.now() - start);`;

/** The first pass over the positions gets the code compiled. */
const SEARCHES = `${IMPORTS}
  const pass = (engine) => ${JSON.stringify(FENS)}.map((fen) => engine.search(new Game({ fen }), { nodes: ${NODES} }));
  pass(new Engine());
  const results = pass(new Engine());
  const total = (key) => results.reduce((sum, result) => sum + result[key], 0);
  console.log(total("nodes") / total("timeMs") / 1000, results.map(({ move, score }) => move + " " + score).join());`;

/** Nodes a second with and without WebAssembly, and the time to a first move. `--old` names a built checkout to compare. */
export default function engineSpeed(args: string[]): void {
  const { old } = readOptions(args, { old: "" });
  const checkouts = old ? [CHECKOUT, old] : [CHECKOUT];

  const [vectors, plain, older] = inTurn(5, [
    () => runIn(CHECKOUT, SEARCHES),
    () => runIn(CHECKOUT, `delete globalThis.WebAssembly; ${SEARCHES}`),
    ...(old ? [() => runIn(old, SEARCHES)] : []),
  ]);
  strictEqual(plain.text, vectors.text);
  console.log(
    `Million nodes a second: ${vectors.figure} on vector instructions, ${plain.figure} on plain loops`,
  );
  if (older) console.log(`The old engine: ${older.figure}`);

  const [ours, theirs] = inTurn(
    31,
    checkouts.map((checkout) => () => runIn(checkout, FIRST_MOVE)),
  );
  console.log(`Loading and a first move at depth 1: ${ours.figure} ms`);
  if (theirs) report("that time, against the old engine's", ours.figure / theirs.figure, { atMost: 2 });
}

interface Printed {
  readonly figure: number;
  readonly text: string;
}

/** Each program needs a process of its own, as the engine loads its network once. */
function runIn(checkout: string, program: string): Printed {
  const [figure, ...words] = execFileSync(process.execPath, ["--input-type=module", "-e", program], {
    cwd: join(checkout, "packages/jungle-engine"),
    encoding: "utf8",
  }).split(" ");
  return { figure: Number(figure), text: words.join(" ") };
}

/** Runs rivals in turn, round after round, and gives each one's median figure. */
function inTurn(rounds: number, rivals: readonly (() => Printed)[]): Printed[] {
  const runs = Array.from({ length: rounds }, () => rivals.map((rival) => rival()));
  return runs[0].map(({ text }, index) => ({
    figure: rounded(median(runs.map((run) => run[index].figure))),
    text,
  }));
}
