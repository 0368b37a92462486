import { Engine } from "@jungle/engine";
import { ThreadedEngine } from "@jungle/engine/node";
import { Game } from "@jungle/rules";
import { randomOpening } from "../match/openings.js";
import { median, report, rounded } from "../measure.js";

const POSITIONS = 12;
const FIXED_DEPTH = 18;

/** How the engine keeps to its time and memory, and what a second thread gains. */
export default async function engine(): Promise<void> {
  punctuality();
  report("peak memory of this process, in MB", process.resourceUsage().maxRSS / 1024, { atMost: 200 });
  await threads();
}

/** Whole games, and endings with ever new sets of pieces, whose tables take far longer than a move to build. */
function punctuality(): void {
  const engine = new Engine();
  const endings = [..."RCDWPT"].flatMap((ours) =>
    [..."rdtl"].map((theirs) => `e5${theirs}/7/7/7/7/7/7/7/${ours}5L w`),
  );
  for (const timeMs of [5, 50]) {
    const [times, controls]: number[][] = [[], []];
    const games = [randomOpening(timeMs, 6), ...endings.map((fen) => new Game({ fen }))];
    games.forEach((game, index) => {
      for (let plies = index === 0 ? 200 : 20; plies > 0 && !game.outcome; plies--) {
        const start = performance.now();
        const { move } = engine.search(game, { timeMs });
        times.push(performance.now() - start);
        controls.push(spin(timeMs));
        game.play(move);
      }
    });
    report(`longest of ${times.length} moves at ${timeMs} ms`, Math.max(...times), { atMost: timeMs + 5 });
    const late = (all: number[]) => `${all.filter((time) => time > timeMs + 5).length} late`;
    console.log(
      `        ${late(times)}; an empty loop: ${late(controls)}, longest ${rounded(Math.max(...controls))}`,
    );
  }
}

/** Only watches the clock, so whatever it takes past `timeMs` is the machine's pause. */
function spin(timeMs: number): number {
  const start = performance.now();
  for (;;) {
    const elapsed = performance.now() - start;
    if (elapsed >= timeMs) return elapsed;
  }
}

async function threads(): Promise<void> {
  const games = Array.from({ length: POSITIONS }, (_, seed) => randomOpening(seed, 20));
  for (const threads of [1, 2]) {
    const engine = await ThreadedEngine.start({ threads });
    const [speeds, depths]: number[][] = [[], []];
    let toDepth = 0;
    for (const game of games) {
      await engine.reset();
      const { nodes, timeMs, depth } = await engine.search(game, { timeMs: 1000 });
      speeds.push(nodes / timeMs / 1000);
      depths.push(depth);
      await engine.reset();
      toDepth += (await engine.search(game, { depth: FIXED_DEPTH })).timeMs / POSITIONS;
    }
    const speed = `${rounded(median(speeds))} million nodes and depth ${median(depths)} in a second`;
    console.log(`${threads} thread(s): ${speed}; ${rounded(toDepth)} ms to depth ${FIXED_DEPTH}`);
    await engine.close();
  }
}
