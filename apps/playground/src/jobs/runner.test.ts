import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Runner, WORKER_FAILURE } from "./runner.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function setUp() {
  const workers = [];
  const replies = [];
  const runner = new Runner(() => {
    const worker = {
      requests: [],
      postMessage: (request) => worker.requests.push(request),
      answer: (value) => worker.onmessage({ data: { value } }),
      terminate: vi.fn(),
    };
    workers.push(worker);
    return worker;
  });
  const run = (request) => runner.run(request, (reply) => replies.push([request, reply]));
  return { runner, workers, replies, run };
}

test("of jobs in quick succession, only the last is answered, on the same worker", () => {
  const { workers, replies, run } = setUp();
  for (const request of ["a", "b", "c"]) run(request);
  workers[0].answer("A");
  vi.runAllTimers();
  workers[0].answer("C");
  expect(workers.map(({ requests }) => requests)).toEqual([["a", "c"]]);
  expect(replies).toEqual([["c", { value: "C" }]]);
});

test("a slow job that is replaced loses its worker, whose late answer is dropped", () => {
  const { workers, replies, run } = setUp();
  run("slow");
  run("next");
  vi.runAllTimers();
  expect(workers[0].terminate).toHaveBeenCalled();
  workers[0].answer("SLOW");
  workers[1].answer("NEXT");
  expect(replies).toEqual([["next", { value: "NEXT" }]]);
});

test.each(["cancel", "close"])("%s drops the answer", (method) => {
  const { runner, workers, replies, run } = setUp();
  run("a");
  runner[method]();
  workers[0].answer("A");
  vi.runAllTimers();
  expect(replies).toEqual([]);
  expect(workers).toHaveLength(1);
});

test("a worker that fails gives a problem, and the next job gets a new one", () => {
  const { workers, replies, run } = setUp();
  run("a");
  workers[0].onerror();
  run("b");
  workers[1].answer("B");
  expect(replies).toEqual([
    ["a", { problem: expect.stringContaining("crashed") }],
    ["b", { value: "B" }],
  ]);
});

test("a worker that cannot be made gives a problem", () => {
  const onReply = vi.fn();
  new Runner(() => {
    throw new Error("Workers are off");
  }).run("a", onReply);
  expect(onReply.mock.calls).toEqual([[{ problem: expect.stringContaining("could not be loaded") }]]);
});

test("a job after close starts at once, on a new worker", () => {
  const { runner, workers, run } = setUp();
  run("a");
  runner.close();
  run("a");
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(workers.map(({ requests }) => requests)).toEqual([["a"], ["a"]]);
});

test("a worker's failure is told from a refusal in the same words", () => {
  const { workers, replies, run } = setUp();
  run("a");
  workers[0].onmessage({ data: { ...WORKER_FAILURE } });
  run("b");
  workers[0].onerror();
  expect(replies.map(([, reply]) => reply === WORKER_FAILURE)).toEqual([false, true]);
});

test("progress is heard from the wanted job only, and does not end it", () => {
  const { runner, workers } = setUp();
  const heard = [];
  const run = (request) =>
    runner.run(
      request,
      ({ value }) => heard.push(`${request} gives ${value}`),
      (progress) => heard.push(`${request} is at ${progress}`),
    );
  const report = (progress) => workers[0].onmessage({ data: { progress } });
  run("a");
  report(1);
  run("b");
  report(2);
  workers[0].answer("A");
  report(3);
  workers[0].answer("B");
  expect(heard).toEqual(["a is at 1", "b is at 3", "b gives B"]);
});
