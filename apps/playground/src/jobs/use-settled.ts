import { useLayoutEffect, useState } from "preact/hooks";

/** Longer than the gap between two keys of a word. */
const PAUSE_MS = 300;

/** A request for long work, held back until the typing pauses: each one that is replaced costs a worker. */
export function useSettled<Request extends object>(request: Request | undefined): Request | undefined {
  const [settled, setSettled] = useState<Request>();
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled(request), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [request]);
  return settled === request ? request : undefined;
}
