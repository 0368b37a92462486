import { attempt } from "../attempt.js";

/** Makes this worker answer each request with what `work` gives, or with its refusal. `work` may report on the way. */
export function serve<Request>(
  work: (request: Request, report: (progress: unknown) => void) => unknown,
): void {
  const report = (progress: unknown) => postMessage({ progress });
  addEventListener("message", ({ data }: MessageEvent<Request>) =>
    postMessage(attempt(() => work(data, report))),
  );
}
