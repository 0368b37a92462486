// A worker thread needs JavaScript, so these tests use the bundle that the test run makes first.
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { plain } from "./games.js";

const bundled = (path) => import(new URL(`../../../dist/rpg/${path}`, import.meta.url).href);
const [here, threaded] = [await bundled("battle.js"), await bundled("battle/node.js")];
const EXAMPLE = readFileSync(new URL("../../../examples/battle/game.json", import.meta.url), "utf8");

/** Its blows have fractions, whose sums depend on their order. */
const fractions = (attackPower = "1d20 / 7") =>
  JSON.stringify({
    version: 3,
    rules: { damage: "power" },
    classes: [
      plain("A", { attackPower, stats: { maxHealth: 9 }, abilities: ["Zap"], tactics: [{ use: "Zap" }] }),
      plain("B", { attackPower: "1d10 / 3", stats: { maxHealth: 9 } }),
    ],
    abilities: [{ name: "Zap", manaCost: 50, power: "1d9 / 3" }],
  });
const PLACES = JSON.stringify({
  version: 3,
  encounters: [{ name: "E", heroes: ["A"], foes: ["B"], expect: { rounds: [0, 5.1] } }],
  journeys: [{ name: "J", encounters: ["E", { rest: 0.9 }, "E"] }],
});
const load = (text) => here.loadGame(PLACES, here.loadGame(text));

/** Gives the threads that start during the test, and how many batches they answer. */
function watchThreads() {
  const seen = { workers: [], batches: 0 };
  const listener = (worker) => {
    seen.workers.push(worker);
    worker.on("message", (reply) => {
      if (reply !== "ready") seen.batches++;
    });
  };
  process.on("worker", listener);
  onTestFinished(() => process.off("worker", listener));
  return seen;
}

/** An `onProgress` that holds the calling thread back until a helper has played, however slow the machine is. */
function waitingFor(seen) {
  let pauses = 0;
  return () => {
    if (seen.batches === 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 80 * ++pauses);
  };
}

test.each([
  ["gameOdds", [], { battles: 1200, threads: 3 }],
  ["gameOdds", [], { precision: 0.02, encounter: "E" }],
  ["gameOdds", [], { battles: 25, encounter: "E", heroes: "lookahead" }],
  ["journeyOdds", ["J"], { battles: 1200, level: 2 }],
  ["balanceEncounter", ["E"], { of: "B", adjust: "level", chance: 0.2, battles: 1200 }],
  ["balanceJourney", ["J"], { of: "A", battles: 400 }],
  ["measureImpact", [], { encounter: "E", battles: 1200 }],
  ["oddsByLevel", [], { levels: [1, 2, 3], battles: 500 }],
])("%s gives on threads exactly what it gives on one, for %j %j", async (question, names, given) => {
  const { threads = 2, ...options } = given;
  const seen = watchThreads();
  const result = await threaded[question]([fractions(), PLACES], ...names, {
    ...options,
    seed: 1,
    threads,
    onProgress: waitingFor(seen),
  });
  const heroes = options.heroes && here.lookAhead;
  expect(result).toEqual(here[question](load(fractions()), ...names, { ...options, seed: 1, heroes }));
  expect(seen.batches).toBeGreaterThan(0);
  expect(seen.workers.map(({ threadId }) => threadId)).toEqual(Array(threads - 1).fill(-1));
});

test("two versions are told apart on threads", async () => {
  const seen = watchThreads();
  const versions = [fractions(), fractions("1d22 / 7")];
  const options = { battles: 800, seed: 1 };
  const result = await threaded.compareGames(...versions.map((text) => [text, PLACES]), {
    ...options,
    threads: 2,
    onProgress: waitingFor(seen),
  });
  expect([result, seen.batches > 0]).toEqual([here.compareGames(...versions.map(load), options), true]);
});

test("a check is the same on threads", async () => {
  expect(await threaded.checkGame([fractions(), PLACES], { threads: 2 })).toEqual(
    here.checkGame(load(fractions())),
  );
});

test("a job of one batch starts no thread, and nor does a long one that is given one", async () => {
  const seen = watchThreads();
  await threaded.gameOdds([fractions(), PLACES], { encounter: "E", battles: 100, threads: 8 });
  await threaded.gameOdds([fractions(), PLACES], {
    encounter: "E",
    battles: 400,
    threads: 1,
    onProgress: waitingFor(seen),
  });
  expect(seen.workers).toEqual([]);
});

test("a formula that fails in a rare battle gives its own error, whichever thread meets it", async () => {
  const seen = watchThreads();
  const options = { encounter: "E", battles: 1e6, seed: 1, threads: 2, onProgress: waitingFor(seen) };
  const odds = threaded.gameOdds([fractions("1 / (1d100000 - 1)"), PLACES], options);
  await expect(odds).rejects.toMatchObject({ name: "RpgError", code: "not-finite" });
  expect(seen.workers.map(({ threadId }) => threadId)).toEqual([-1]);
});

test("an abort ends the threads", async () => {
  const [seen, controller] = [watchThreads(), new AbortController()];
  const odds = threaded.gameOdds(EXAMPLE, { battles: 1e7, threads: 2, signal: controller.signal });
  await vi.waitUntil(() => seen.batches > 0, { timeout: 100_000 });
  controller.abort();
  await expect(odds).rejects.toMatchObject({ name: "AbortError" });
  expect(seen.workers.map(({ threadId }) => threadId)).toEqual([-1]);
});

test.each([
  [EXAMPLE, { threads: 0 }, "threads must be"],
  [EXAMPLE, { heroes: here.lookAhead }, '"tactics" or "lookahead"'],
  [EXAMPLE, { signal: true }, "an AbortSignal"],
  [EXAMPLE, { colour: 1 }, '"colour"'],
  [EXAMPLE, null, "a plain object"],
  [here.loadGame(EXAMPLE), {}, "JSON text"],
])("bad input is refused (%#)", async (game, options, cause) => {
  const refusal = await threaded.gameOdds(game, options).catch((error) => error);
  expect(refusal).toBeInstanceOf(here.BattleError);
  expect(refusal).toMatchObject({ code: "invalid-argument", message: expect.stringContaining(cause) });
});
