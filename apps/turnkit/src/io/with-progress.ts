import { startProgress } from "./progress.js";

/** Runs a library call whose `onProgress` tells the share that is done, and shows that as a percentage. */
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
