// The program of a `WorkerEngine`'s Web Worker. With no memory shared with the page, it can hear a stop only
// between two turns of its event loop, so its searches pause.
import type { Answer } from "./async/pending-orders.js";
import { now } from "./clock.js";
import type { Report } from "./result.js";
import { Thinker } from "./thinker.js";
import type { Failure, Order, SearchOrder, Stop } from "./web/messages.js";

interface Port<Heard, Said> {
  onmessage: (event: { data: Heard }) => void;
  postMessage(message: Said): void;
  close(): void;
}

// A library's build does not see the DOM's types.
declare const self: Port<Order | Stop, Answer | Failure>;
declare const MessageChannel: new () => Record<"port1" | "port2", Port<null, null>>;

/**
 * Few enough for a prompt stop even in a worker's first search, whose code is not compiled yet. It is a count, so
 * that a search without a time limit repeats exactly.
 */
const NODES_BETWEEN_PAUSES = 2000;

let thinker: Thinker;
let lastStopped = 0;
let queue = Promise.resolve();

self.onmessage = ({ data: order }) => {
  if (order.kind === "stop") lastStopped = Math.max(lastStopped, order.number);
  else {
    queue = queue
      .then(() => carryOut(order))
      .then(
        (answer) => self.postMessage(answer),
        (error) => self.postMessage({ kind: "failure", reason: String(error) }),
      );
  }
};

async function carryOut(order: Order): Promise<Answer> {
  if (order.kind === "search") return { kind: "done", report: await search(order) };
  if (order.kind === "reset") thinker.reset();
  else thinker = new Thinker(order.settings, new ArrayBuffer(order.settings.hashBytes));
  return { kind: "done" };
}

async function search({ number, task, wantsProgress }: SearchOrder): Promise<Report> {
  const onReport = (report: Report) => self.postMessage({ kind: "progress", report });
  // The page's clock may have stood still while the computer slept, and then does not compare with this one.
  const steps = thinker.thinkInSteps({ ...task, startedAt: now() }, wantsProgress ? onReport : undefined, {
    mustStop: () => number <= lastStopped,
    nodesBetweenPauses: NODES_BETWEEN_PAUSES,
  });
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await nextTurn();
  }
}

/** Lets waiting messages in. A timer would do it too, but browsers hold each one back for 4 ms. */
function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
