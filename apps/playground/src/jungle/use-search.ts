import { WorkerEngine } from "@jungle/engine/worker";
import type { Game, Move } from "@jungle/rules";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Attempt } from "../attempt.js";
import { THINKING_MS } from "./match.js";
import { ENGINE_FAILED } from "./words.js";

export interface Question {
  readonly game: Game;
}

/** The move that an engine of this level finds, once it has. It looks again whenever `question` is another object. */
export function useSearch(level: number, question: Question | undefined): Attempt<Move> | undefined {
  const engine = useMemo(() => new LazyEngine(level), [level]);
  const [last, setLast] = useState<{ question: Question; reply: Attempt<Move> }>();
  useLayoutEffect(() => () => engine.close(), [engine]);
  useLayoutEffect(() => {
    if (!question) return undefined;
    const stopper = new AbortController();
    const { signal } = stopper;
    engine.findMove(question.game, signal).then((reply) => signal.aborted || setLast({ question, reply }));
    return () => stopper.abort();
  }, [engine, question]);
  return last?.question === question ? last?.reply : undefined;
}

/** Starts its worker for the first question, and another after a failure. */
class LazyEngine {
  readonly #level: number;
  #started: Promise<WorkerEngine> | undefined;

  constructor(level: number) {
    this.#level = level;
  }

  async findMove(game: Game, signal: AbortSignal): Promise<Attempt<Move>> {
    try {
      this.#started ??= WorkerEngine.start({ level: this.#level });
      const engine = await this.#started;
      return { value: (await engine.search(game, { timeMs: THINKING_MS, signal })).move };
    } catch {
      this.close();
      return { problem: ENGINE_FAILED };
    }
  }

  close(): void {
    this.#started?.then(
      (engine) => engine.close(),
      // `findMove` has told of a start that failed.
      () => {},
    );
    this.#started = undefined;
  }
}
