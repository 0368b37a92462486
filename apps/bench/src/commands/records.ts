import { strictEqual } from "node:assert";
import { Game, GameTree, loadRecords, saveRecord } from "@jungle/rules";
import { report, rounded } from "../measure.js";

const COUNTS = [10_000, 100_000];
const DIFFERENT_GAMES = 100;
const PLIES = 60;
const MEGABYTE = 2 ** 20;

/** Reads a text of 10,000 games and one of 100,000: the time for each game, and the memory held beside the text. */
export default function readManyGames(): void {
  const games = Array.from({ length: DIFFERENT_GAMES }, (_, index) => sampleGame(index)).join("\n");
  read(games, DIFFERENT_GAMES);
  const [few, many] = COUNTS.map((count) => {
    const text = Array.from({ length: count / DIFFERENT_GAMES }, () => games).join("\n");
    const { ms, heldBytes } = read(text, count);
    const size = `${count} games, ${rounded(text.length / MEGABYTE)} MB`;
    console.log(`${size}: ${rounded(ms / 1000)} s, holding at most ${rounded(heldBytes / MEGABYTE)} MB more`);
    return { msPerGame: ms / count, heldBytes };
  });
  report("time for each of 100,000 games, against 10,000", many.msPerGame / few.msPerGame, { atMost: 1.25 });
  report("megabytes held beside the text", many.heldBytes / MEGABYTE, { atMost: 10 });
}

function read(text: string, count: number): { ms: number; heldBytes: number } {
  const before = liveBytes();
  let [games, ms, heldBytes] = [0, 0, 0];
  let start = performance.now();
  for (const _ of loadRecords(text)) {
    if (++games % (count / 10) !== 0) continue;
    ms += performance.now() - start;
    heldBytes = Math.max(heldBytes, liveBytes() - before);
    start = performance.now();
  }
  strictEqual(games, count);
  return { ms, heldBytes };
}

function liveBytes(): number {
  if (!globalThis.gc) throw new Error("Run this with node --expose-gc, as npm run bench does.");
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** One game in ten has clock times, a mark and a variation. */
function sampleGame(index: number): string {
  const game = new Game();
  for (let ply = 0; ply < PLIES && !game.outcome; ply++) {
    const moves = game.moves();
    game.play(moves[((index + 1) * (ply + 7) ** 2) % moves.length]);
  }
  const tree = new GameTree({ game, player1: "Yellow", player2: "Red", comments: { 1: `Game ${index}.` } });
  if (index % 10 === 0) {
    const [root, ...line] = tree.mainLine();
    for (const node of line) node.clockMs = 300_000 - 2500 * node.ply;
    tree.add(tree.add(root, "g3g4"), "a7a6").marks = ["?!"];
  }
  return saveRecord(tree.toRecord());
}
