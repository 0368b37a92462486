import { attempt } from "../attempt.js";

/** Makes this worker answer each request with what `work` gives, or with its refusal. */
export function serve<Request>(work: (request: Request) => unknown): void {
  addEventListener("message", ({ data }: MessageEvent<Request>) => postMessage(attempt(() => work(data))));
}
