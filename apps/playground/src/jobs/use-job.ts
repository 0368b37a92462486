import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Attempt } from "../attempt.js";
import { Runner, WORKER_FAILURE } from "./runner.js";

/** Too short for an earlier answer to be read as the new one, and long enough for most jobs. */
const BLINK_MS = 250;

/** The state of a worker's answer. */
export interface Job<Answer, Progress = unknown> {
  /** To the present request, once it has come. */
  readonly reply: Attempt<Answer> | undefined;
  /** As `reply`, but the one before it stays for a blink, so that a quick job makes nothing flicker. */
  readonly shown: Attempt<Answer> | undefined;
  /** The worker's latest report on the present request, until its reply. */
  readonly progress: Progress | undefined;
  readonly isBusy: boolean;
  /** Whether the reply's problem is the worker's and not the request's, so that `retry` may help. */
  readonly hasFailed: boolean;
  /** Forgets the reply, and has a new worker answer the same request. */
  retry(): void;
}

/** Has a worker answer `request`, again whenever that is another object. `undefined` asks nothing. */
export function useJob<Request extends object, Answer, Progress = never>(
  spawn: () => Worker,
  request: Request | undefined,
): Job<Answer, Progress> {
  const runner = useMemo(() => new Runner<Request, Answer, Progress>(spawn), [spawn]);
  const [last, setLast] = useState<{ request: Request; reply: Attempt<Answer> }>();
  const [report, setReport] = useState<{ request: Request; progress: Progress }>();
  const [retries, setRetries] = useState(0);
  useLayoutEffect(() => () => runner.close(), [runner, retries]);
  useLayoutEffect(() => {
    setReport(undefined);
    if (!request) return runner.cancel();
    return runner.run(
      request,
      (reply) => setLast({ request, reply }),
      (progress) => setReport({ request, progress }),
    );
  }, [runner, request, retries]);

  const reply = last?.request === request ? last?.reply : undefined;
  const isBusy = request !== undefined && !reply;
  const isOutdated = useHasLasted(!reply, BLINK_MS);
  return {
    reply,
    shown: request && !isOutdated ? last?.reply : undefined,
    progress: isBusy && report?.request === request ? report.progress : undefined,
    isBusy,
    hasFailed: reply === WORKER_FAILURE,
    retry() {
      setLast(undefined);
      setRetries((count) => count + 1);
    },
  };
}

/** Whether a condition holds, and has held for this long. */
function useHasLasted(condition: boolean, ms: number): boolean {
  const [hasLasted, setHasLasted] = useState(false);
  useLayoutEffect(() => {
    setHasLasted(false);
    if (!condition) return undefined;
    const timer = setTimeout(() => setHasLasted(true), ms);
    return () => clearTimeout(timer);
  }, [condition, ms]);
  return condition && hasLasted;
}
