import { Game } from "@jungle/rules";
import { describe, expect, test } from "vitest";
import { settingsOf, taskOf } from "./options.js";
import { resultOf } from "./result.js";
import { Thinker } from "./thinker.js";

/** Searches, and asks for a stop at the first pause for which `stopsAt` holds. */
function think(fen, limits, { nodesBetweenPauses, tableBytes = 2 ** 20, stopsAt = () => false }) {
  const seen = { pauses: 0, depth: 0, nodes: 0, nodesAtStop: undefined };
  const mustStop = (nodes) => {
    seen.nodes = nodes;
    return seen.nodesAtStop !== undefined;
  };
  const steps = new Thinker(settingsOf({}), new ArrayBuffer(tableBytes)).thinkInSteps(
    taskOf(new Game({ fen }), limits),
    ({ depth }) => Object.assign(seen, { depth }),
    { nodesBetweenPauses, mustStop },
  );
  for (;;) {
    const { done, value } = steps.next();
    if (done) return { ...seen, ...resultOf(value) };
    seen.pauses++;
    if (stopsAt(seen)) seen.nodesAtStop ??= seen.nodes;
  }
}

describe("a search that pauses", () => {
  test("gets about as deep as one that does not, even when its table holds next to nothing", () => {
    const run = (nodesBetweenPauses) =>
      think(undefined, { nodes: 100_000 }, { nodesBetweenPauses, tableBytes: 1024 });
    const [plain, paused] = [run(undefined), run(2000)];
    expect([plain.pauses, paused.pauses > 37]).toEqual([0, true]);
    expect(paused.depth).toBeGreaterThanOrEqual(plain.depth - 1);
  });

  test.each([
    ["7/3we2/3L3/7/4R2/3t3/2WP3/1l1T3/5D1 b", { depth: 14 }, "b2c2", 7],
    ["7/4c2/1l5/3w3/3d3/7/1C1Et2/1T2e2/5L1 b", { nodes: 1_000_000 }, "b7b3", 11],
  ])("finds the fastest win in %s, with its whole line", (fen, limits, first, plies) => {
    const { move, forced, line, pauses } = think(fen, limits, { nodesBetweenPauses: 1000 });
    const game = new Game({ fen });
    for (const step of line) game.play(step);
    expect([`${move}`, forced.plies, game.outcome.winner, pauses > 0]).toEqual([
      first,
      plies,
      "player2",
      true,
    ]);
  });

  test("builds an endgame table across pauses, and can be stopped in the middle", () => {
    const run = (stopsAt) =>
      think("6t/7/7/6C/7/7/7/7/E6 w", { depth: 100 }, { nodesBetweenPauses: 10_000, stopsAt });
    expect(run(() => false).forced).toEqual({ result: "win", plies: 67 });
    expect(run(({ pauses }) => pauses === 5)).toMatchObject({ pauses: 5, depth: 1, forced: undefined });
  });

  test("can be stopped while it proves that no win is faster", () => {
    const [fen, limits] = ["7/4c2/1l5/3w3/3d3/7/1C1Et2/1T2e2/5L1 b", { depth: 100 }];
    // The passes end six plies beyond the win, and the proof follows.
    const stopsAt = ({ depth }) => depth >= 17;
    const { nodes, nodesAtStop, forced } = think(fen, limits, { nodesBetweenPauses: 1000, stopsAt });
    expect([nodes - nodesAtStop < 200, forced.plies]).toEqual([true, 11]);
  });
});
