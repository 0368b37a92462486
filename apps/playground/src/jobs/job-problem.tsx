import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import type { Job } from "./use-job.js";

/** Why a job has no answer, if it has none. A worker that failed can be tried again. */
export function JobProblem({ job: { shown, hasFailed, retry } }: { job: Job<unknown> }) {
  if (shown?.problem === undefined) return null;
  return (
    <Notice tone="error" actions={hasFailed && <Button onClick={retry}>Try again</Button>}>
      {shown.problem}
    </Notice>
  );
}
