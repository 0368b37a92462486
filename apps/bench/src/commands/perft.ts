import { deepStrictEqual } from "node:assert";
import { execSync } from "node:child_process";
import { Game, perft } from "@jungle/rules";
import { MAX_MOVES, type Position, parseFen } from "@jungle/rules/position";
import { median, report, rounded } from "../measure.js";
import { readOptions } from "../options.js";

const DEPTH = 6;
const ROUNDS = 7;
const list = new Int32Array(DEPTH * MAX_MOVES);

/** `perft(6)` from the start, against `--peer`: the command that runs notune/jungine. */
export default function perftRace(args: string[]): void {
  const { peer } = readOptions(args, { peer: "" });
  if (!peer) throw new Error("Give the command that runs jungine as --peer.");
  const { position } = parseFen(new Game().fen());
  const rounds = Array.from({ length: ROUNDS }, () => [
    askPeer(peer),
    timed(() => perft(new Game(), DEPTH)),
    timed(() => playEveryMove(position, DEPTH, 0)),
  ]);
  deepStrictEqual(new Set(rounds.flat().map(({ count }) => count)).size, 1);
  const [theirs, counted, played] = [0, 1, 2].map((rival) => median(rounds.map((round) => round[rival].ms)));
  console.log(
    `jungine ${rounded(theirs)} ms; ours ${rounded(counted)} ms, or ${rounded(played)} ms playing every move`,
  );
  report("share of jungine's time, counting the last ply", counted / theirs, { atMost: 2 / 3 });
  console.log(`        share of jungine's time, playing every move: ${rounded(played / theirs)}`);
}

/** The peer's own figure, which leaves its start-up out. */
function askPeer(command: string) {
  const answer = execSync(command, { input: `position startpos\nperft ${DEPTH}\nquit\n`, encoding: "utf8" });
  const [, count, ms] = answer.match(/= (\d+)\s+\((\d+) ms\)/) ?? [];
  if (count === undefined) throw new Error(`The peer gave no count: ${answer}`);
  return { count: Number(count), ms: Number(ms) };
}

function timed(work: () => number) {
  const start = performance.now();
  return { count: work(), ms: performance.now() - start };
}

function playEveryMove(position: Position, depth: number, start: number): number {
  if (position.winner() >= 0) return 0;
  const end = position.generate(list, start);
  let lines = 0;
  for (let at = start; at < end; at++) {
    position.make(list[at]);
    lines += depth === 1 ? 1 : playEveryMove(position, depth - 1, end);
    position.unmake(list[at]);
  }
  return lines;
}
