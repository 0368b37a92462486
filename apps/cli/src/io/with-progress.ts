import { startProgress } from "./progress.js";

/** Runs a library call that takes `onProgress`, with a status line for as long as it lasts. */
export function withProgress<Result>(
  label: string,
  work: (onProgress: (share: number) => void) => Result,
): Result {
  const progress = startProgress();
  try {
    return work((share) => progress.update(`${label}: ${Math.floor(share * 100)}%`));
  } finally {
    progress.clear();
  }
}
