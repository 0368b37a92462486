import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Attempt } from "../attempt.js";
import { Runner } from "./runner.js";

/** The state of a worker's answer. */
export interface Job<Answer> {
  /** To the present request, once it has come. */
  readonly reply: Attempt<Answer> | undefined;
  /** To the present request or an earlier one: something to show meanwhile. */
  readonly lastReply: Attempt<Answer> | undefined;
  readonly isBusy: boolean;
}

/** Has a worker answer `request`, again whenever that is another object. `undefined` asks nothing. */
export function useJob<Request extends object, Answer>(
  spawn: () => Worker,
  request: Request | undefined,
): Job<Answer> {
  const runner = useMemo(() => new Runner<Request, Answer>(spawn), [spawn]);
  const [last, setLast] = useState<{ request: Request; reply: Attempt<Answer> }>();
  useLayoutEffect(() => () => runner.close(), [runner]);
  useLayoutEffect(() => {
    if (request) runner.run(request, (reply) => setLast({ request, reply }));
    else runner.cancel();
  }, [runner, request]);

  const reply = last?.request === request ? last?.reply : undefined;
  return { reply, lastReply: last?.reply, isBusy: request !== undefined && !reply };
}
