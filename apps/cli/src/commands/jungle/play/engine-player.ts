import { MAX_LEVEL, type SearchResult } from "@jungle/engine";
import { ThreadedEngine } from "@jungle/engine/node";
import type { Game, Player } from "@jungle/rules";
import type { Opponent } from "./opponent.js";

interface Settings {
  /** Without one, two people play, and the engine only gives hints. */
  readonly opponent: Opponent | undefined;
  readonly seed: string | undefined;
  readonly timeMs: number | undefined;
}

/** The engine as opponent and as adviser. It thinks on another thread, so Ctrl-C is heard at once. */
export class EnginePlayer {
  readonly player: Player | undefined;
  readonly #settings: Settings;
  readonly #engines = new Map<number, ThreadedEngine>();

  constructor(settings: Settings) {
    this.player = settings.opponent?.player;
    this.#settings = settings;
  }

  reply(game: Game): Promise<SearchResult> {
    return this.#search(game, this.#settings.opponent?.level);
  }

  hint(game: Game): Promise<SearchResult> {
    return this.#search(game);
  }

  async #search(game: Game, level = MAX_LEVEL): Promise<SearchResult> {
    const { seed, timeMs } = this.#settings;
    const engine = this.#engines.get(level) ?? (await ThreadedEngine.start({ level, seed }));
    this.#engines.set(level, engine);
    return engine.search(game, { timeMs });
  }
}
