// The page's worker runs here on a thread of Node's; `npm run check:bundlers` tries it in a browser.
import { Worker } from "node:worker_threads";
import { Game } from "@jungle/rules";
import { describe, expect, onTestFinished, test } from "vitest";
import { played } from "../../jungle-rules/test/games.js";
import { bundled, load, reviewGame, search } from "./bundled.js";

const { ThreadedEngine } = load("engine/node");
const { WorkerEngine } = load("engine/worker");

/** A thread that looks like a Web Worker from both ends. `prelude` runs in it first. */
function webWorker(prelude = "") {
  const thread = new Worker(
    `globalThis.self = require("node:worker_threads").parentPort; ${prelude}; import("${bundled("engine/worker-program")}");`,
    { eval: true, execArgv: [] },
  );
  return {
    postMessage: (message) => thread.postMessage(message),
    addEventListener: (type, listener) =>
      thread.on(type, (data) => listener(type === "error" ? data : { data })),
    terminate: () => thread.terminate(),
  };
}

async function collect(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

const summary = ({ line, score, nodes }) => [line.join(), score, nodes];

describe.each([
  ["ThreadedEngine", (options) => ThreadedEngine.start(options)],
  ["WorkerEngine", (options) => WorkerEngine.start({ ...options, createWorker: () => webWorker() })],
])("%s", (_, open) => {
  async function start(options) {
    const engine = await open(options);
    onTestFinished(() => engine.close());
    return engine;
  }

  test("finds what the plain engine does, with moves that print, and again after a reset", async () => {
    const engine = await start();
    const progress = [];
    // Too few for a page's worker to pause, which would change the search a little.
    const nodes = 1500;
    const first = await engine.search(new Game(), {
      nodes,
      onProgress: ({ move }) => progress.push(`${move}`),
    });
    await engine.reset();
    const expected = summary(search(new Game(), { nodes }));
    expect([first, await engine.search(new Game(), { nodes })].map(summary)).toEqual([expected, expected]);
    expect(progress).toEqual(Array(first.depth).fill(expect.stringMatching(/^([a-g]\d){2}$/)));
  });

  test("repeats a long search exactly", async () => {
    const engine = await start({ hashMb: 1 });
    const first = summary(await engine.search(new Game(), { nodes: 100_000 }));
    await engine.reset();
    expect([first[2], summary(await engine.search(new Game(), { nodes: 100_000 }))]).toEqual([
      100_000,
      first,
    ]);
  });

  test("gives its best move so far when aborted, during or before the search, and keeps its table", async () => {
    const [engine, stopper] = [await start(), new AbortController()];
    const onProgress = ({ depth }) => depth === 9 && stopper.abort();
    const options = { depth: 100, signal: stopper.signal, onProgress };
    const during = await engine.search(new Game(), options);
    const before = await engine.search(new Game(), options);
    expect([during.depth >= 9, before.depth, new Game().check(before.move).legal]).toEqual([true, 1, true]);
    const { nodes } = await engine.search(new Game(), { depth: 9 });
    // About half, wherever the stop fell. An engine that had forgotten would need them all.
    expect(nodes).toBeLessThan(0.75 * search(new Game(), { depth: 9 }).nodes);
  });

  test("reports no progress once aborted, not even what was on its way", async () => {
    const [engine, stopper, depths] = [await start(), new AbortController(), []];
    const onProgress = ({ depth }) => depths.push(depth);
    const options = { depth: 100, signal: stopper.signal, onProgress };
    const running = engine.search(new Game(), options);
    stopper.abort();
    await Promise.all([running, engine.search(new Game(), options)]);
    expect(depths).toEqual([]);
  });

  test("takes a new search as soon as the last is aborted, and lets it run", async () => {
    const [engine, stopper] = [await start(), new AbortController()];
    const first = engine.search(new Game(), { depth: 100, signal: stopper.signal });
    stopper.abort();
    const second = engine.search(new Game(), { nodes: 50_000 });
    await first;
    await expect(engine.reset()).rejects.toMatchObject({ code: "busy" });
    expect((await second).nodes).toBe(50_000);
  });

  test("passes on a listener's error, takes one search at a time, and none once closed", async () => {
    const engine = await start();
    const onProgress = () => JSON.parse("");
    await expect(engine.search(new Game(), { depth: 100, onProgress })).rejects.toThrow(SyntaxError);
    await expect(engine.search(new Game(), { signal: 5 })).rejects.toMatchObject({
      code: "invalid-argument",
    });
    const running = expect(engine.search(new Game(), { depth: 100 })).rejects.toMatchObject({
      code: "closed",
    });
    await expect(engine.search(new Game())).rejects.toMatchObject({ code: "busy" });
    await engine.close();
    await running;
    await expect(engine.search(new Game())).rejects.toMatchObject({ code: "closed" });
    await expect(collect(engine.review(played("g3g4")))).rejects.toMatchObject({ code: "closed" });
  });

  test("reviews as reviewGame does, whatever its level and its past", async () => {
    const [engine, game] = [await start({ level: 1 }), played("g3g4 a7a6 g4g5 a6a5")];
    await engine.search(game);
    const options = { depth: 4, fromPly: 2 };
    const [reviews, expected] = [engine.review(game, options), [...reviewGame(game, options)]];
    game.undo();
    expect(JSON.stringify(await collect(reviews))).toBe(JSON.stringify(expected));
  });

  test("ends an aborted review without the move that it was at", async () => {
    const [engine, game] = [await start(), played("g3g4 a7a6")];
    expect(await collect(engine.review(game, { depth: 100, signal: AbortSignal.timeout(30) }))).toEqual([]);
    expect((await engine.search(game, { depth: 2 })).depth).toBe(2);
  });
});

describe("a page's worker", () => {
  test.each([
    ["on a server", {}, "worker-failed", "ThreadedEngine"],
    [
      "that cannot load",
      { createWorker: () => webWorker("throw new Error('No way')") },
      "worker-failed",
      "No way",
    ],
    ["that is none", { createWorker: () => "worker.js" }, "invalid-argument", "must return a Web Worker"],
    ["given as a value", { createWorker: {} }, "invalid-argument", "a function"],
    ["with threads", { threads: 2 }, "invalid-argument", "threads"],
  ])("%s is refused", async (_, options, code, cause) => {
    await expect(WorkerEngine.start(options)).rejects.toMatchObject({
      code,
      message: expect.stringContaining(cause),
    });
  });

  test("keeps to its own clock, which after a sleep is not the page's", async () => {
    const createWorker = () =>
      webWorker("Object.defineProperty(performance, 'timeOrigin', { value: Date.now() + 1e9 })");
    const engine = await WorkerEngine.start({ createWorker });
    onTestFinished(() => engine.close());
    expect((await engine.search(new Game(), { timeMs: 100_000, depth: 4 })).depth).toBe(4);
  });
});
