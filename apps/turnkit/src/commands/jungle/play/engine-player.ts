import { MAX_LEVEL, type MoveReview, type SearchResult } from "@jungle/engine";
import { ThreadedEngine } from "@jungle/engine/node";
import type { Game } from "@jungle/rules";

interface Settings {
  readonly seed: string | undefined;
  readonly timeMs: number;
}

/** A review may take as long as this many moves of the engine. */
const MOVES_PER_REVIEW = 10;
/** Enough for one search of a review, so that a short game does not take the whole time. */
const REVIEW_NODES = 300_000;

/** The engine as opponent and as adviser. It thinks on another thread, so Ctrl-C is heard at once. */
export class EnginePlayer {
  readonly #settings: Settings;
  readonly #engines = new Map<number, ThreadedEngine>();

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** By default, the best move at full strength. */
  async search(game: Game, { level = MAX_LEVEL, lines = 1 } = {}): Promise<SearchResult> {
    return (await this.#engineOf(level)).search(game, { timeMs: this.#settings.timeMs, lines });
  }

  async *review(game: Game): AsyncGenerator<MoveReview> {
    const limits = { totalTimeMs: MOVES_PER_REVIEW * this.#settings.timeMs, nodes: REVIEW_NODES };
    yield* (await this.#engineOf(MAX_LEVEL)).review(game, limits);
  }

  /** For a new game, in which a weak level without a seed makes other mistakes. */
  async reset(): Promise<void> {
    for (const engine of this.#engines.values()) await engine.reset();
  }

  async #engineOf(level: number): Promise<ThreadedEngine> {
    const engine =
      this.#engines.get(level) ?? (await ThreadedEngine.start({ level, seed: this.#settings.seed }));
    this.#engines.set(level, engine);
    return engine;
  }
}
