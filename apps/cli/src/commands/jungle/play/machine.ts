import { MAX_LEVEL, type SearchResult } from "@jungle/engine";
import { ThreadedEngine } from "@jungle/engine/node";
import type { Game, Player } from "@jungle/rules";

interface Settings {
  /** The side that the engine plays, if any. */
  readonly player: Player | undefined;
  readonly level: number;
  readonly seed: string | undefined;
  readonly timeMs: number | undefined;
}

/** The engine as opponent and as adviser. It thinks on another thread, so Ctrl-C is heard at once. */
export class Machine {
  readonly player: Player | undefined;
  readonly #settings: Settings;
  readonly #engines = new Map<number, ThreadedEngine>();

  constructor(settings: Settings) {
    this.player = settings.player;
    this.#settings = settings;
  }

  reply(game: Game): Promise<SearchResult> {
    return this.#search(game, this.#settings.level);
  }

  hint(game: Game): Promise<SearchResult> {
    return this.#search(game, MAX_LEVEL);
  }

  async #search(game: Game, level: number): Promise<SearchResult> {
    const { seed, timeMs } = this.#settings;
    const engine = this.#engines.get(level) ?? (await ThreadedEngine.start({ level, seed }));
    this.#engines.set(level, engine);
    return engine.search(game, { timeMs });
  }
}
