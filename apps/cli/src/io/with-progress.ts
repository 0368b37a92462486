import { startProgress } from "./progress.js";

/** Gives `work` a status line for as long as it lasts. */
export function withStatus<Result>(work: (show: (status: string) => void) => Result): Result {
  const progress = startProgress();
  try {
    return work(progress.update);
  } finally {
    progress.clear();
  }
}

/** Runs a library call whose `onProgress` tells the share that is done, and shows that as a percentage. */
export function withProgress<Result>(
  label: string,
  work: (onProgress: (share: number) => void) => Result,
): Result {
  return withStatus((show) => work((share) => show(`${label}: ${Math.floor(share * 100)}%`)));
}
