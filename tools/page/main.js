// A user's page, for ../src/check-bundlers.ts. It writes what it saw into its body, as JSON.
import { WorkerEngine } from "@jungle/engine/worker";
import { Game } from "@jungle/rules";

const STOPS_AFTER_MS = [300, 20, 50, 130, 700];

async function useEngine() {
  const engine = await WorkerEngine.start();
  const [opening, ending] = [new Game(), new Game({ fen: "6t/6w/7/6C/7/7/7/7/E6 w" })];
  const stops = [];
  for (const game of [opening, ending]) {
    for (const afterMs of STOPS_AFTER_MS) stops.push(await stop(engine, game, afterMs));
  }
  await engine.reset();
  const [first, again] = [
    await engine.search(opening, { depth: 11 }),
    await engine.search(opening, { depth: 11 }),
  ];

  const lost = new Game({ fen: "6r/7/7/7/7/E6/T6/2Lc3/7 w" });
  lost.play("c2b2");
  const faults = [];
  for await (const { fault, best } of engine.review(lost, { depth: 4 })) faults.push(`${fault} ${best.move}`);
  await engine.close();

  const createWorker = () => new Worker(`${location.href}missing.js`, { type: "module" });
  return {
    slowestStopMs: Math.max(...stops.map(({ ms }) => ms)),
    isIsolated: crossOriginIsolated,
    stoppedWithMoves: stops.every(({ isLegal }) => isLegal),
    keptItsTable: again.nodes < first.nodes / 2,
    faults,
    afterClose: await engine.search(opening).catch((error) => error.code),
    withoutFile: await WorkerEngine.start({ createWorker }).catch((error) => error.code),
  };
}

async function stop(engine, game, afterMs) {
  const stopper = new AbortController();
  const search = engine.search(game, { depth: 100, signal: stopper.signal });
  await new Promise((resolve) => setTimeout(resolve, afterMs));
  const stoppedAt = performance.now();
  stopper.abort();
  const { move } = await search;
  return { ms: performance.now() - stoppedAt, isLegal: game.check(`${move}`).legal };
}

useEngine()
  .catch((error) => ({ error: String(error) }))
  .then((seen) => {
    document.body.innerHTML = "<output></output>";
    document.body.firstChild.textContent = JSON.stringify(seen);
  });
