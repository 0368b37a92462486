// The program of each search thread.
import { parentPort, workerData } from "node:worker_threads";
import type { Answer } from "./async/pending-orders.js";
import type { Briefing, Order, SearchOrder } from "./node/messages.js";
import type { Report } from "./result.js";
import { Thinker } from "./thinker.js";

const { settings, memory, thread }: Briefing = workerData;
const thinker = new Thinker(settings, memory);
const answer = (message: Answer) => parentPort?.postMessage(message);

parentPort?.on("message", (order: Order) => {
  if (order.kind === "reset") thinker.reset();
  answer(order.kind === "search" ? { kind: "done", report: search(order) } : { kind: "done" });
});

function search({ task, wantsProgress, stopFlag, nodeCounts }: SearchOrder): Report {
  const withAllNodes = (report: Report): Report => {
    nodeCounts[thread] = report.nodes;
    return { ...report, nodes: nodeCounts.reduce((sum, count) => sum + count) };
  };
  const onReport = (report: Report) => answer({ kind: "progress", report: withAllNodes(report) });
  const mustStop = (nodes: number) => {
    nodeCounts[thread] = nodes;
    return Atomics.load(stopFlag, 0) !== 0;
  };
  const report = thinker.think(task, wantsProgress ? onReport : undefined, { mustStop });
  if (thread === 0) Atomics.store(stopFlag, 0, 1);
  return withAllNodes(report);
}
