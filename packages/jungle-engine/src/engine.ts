import type { Game } from "@jungle/rules";
import { Endgames } from "./endgames/endgames.js";
import { type EndgameResult, probe } from "./endgames/probe.js";
import { EngineError } from "./engine-error.js";
import { type EngineOptions, type SearchOptions, settingsOf, type Task, taskOf } from "./options.js";
import { type Report, resultOf, type SearchResult } from "./result.js";
import { Thinker } from "./thinker.js";

/** A Jungle player. It keeps its tables from move to move, so use one engine for a whole game. */
export class Engine {
  readonly #thinker: Thinker;
  #isSearching = false;

  /** @throws {@link EngineError} `invalid-argument`; `limit-exceeded` for a seed of over 1,000 characters. */
  constructor(options: EngineOptions = {}) {
    const settings = settingsOf(options);
    this.#thinker = new Thinker(settings, new ArrayBuffer(settings.hashBytes));
  }

  /**
   * Finds a move for the side to move, and leaves the game as it is. It holds the thread until it is done.
   * Without `timeMs` or `clock`, a fresh engine gives the same result every time, within one version of the package.
   * A weak level needs a `seed` for that.
   * @throws {@link EngineError} `game-over`, `invalid-argument`; `busy` if `onProgress` calls
   * the same engine.
   */
  search(game: Game, options: SearchOptions = {}): SearchResult {
    this.#requireIdle();
    const task = taskOf(game, options);
    this.#isSearching = true;
    try {
      return run(this.#thinker, task, options);
    } finally {
      this.#isSearching = false;
    }
  }

  /**
   * The exact value of a position of up to three pieces under the game's house rules, or `undefined` with
   * more. It ignores repetition and the capture clock. The first call for a set of pieces builds its table.
   */
  probeEndgame(game: Game): EndgameResult | undefined {
    this.#requireIdle();
    return probe(game, () => this.#thinker.endgamesFor(game.rules));
  }

  /** Forgets all that it has learnt, and so behaves as a new engine. */
  reset(): void {
    this.#requireIdle();
    this.#thinker.reset();
  }

  #requireIdle(): void {
    if (this.#isSearching) throw new EngineError("busy", "The engine is in the middle of a search.");
  }
}

/** `Engine.search` on a fresh engine of full strength. */
export function search(game: Game, options: SearchOptions = {}): SearchResult {
  // The task starts the clock, so that setting the engine up counts towards `timeMs`.
  const task = taskOf(game, options);
  const settings = settingsOf({});
  return run(new Thinker(settings, new ArrayBuffer(settings.hashBytes)), task, options);
}

/** `Engine.probeEndgame` on a fresh engine. To probe many positions, keep an `Engine`. */
export function probeEndgame(game: Game): EndgameResult | undefined {
  return probe(game, () => new Endgames(game.rules));
}

function run(thinker: Thinker, task: Task, { onProgress }: SearchOptions): SearchResult {
  return resultOf(thinker.think(task, onProgress && ((report: Report) => onProgress(resultOf(report)))));
}
