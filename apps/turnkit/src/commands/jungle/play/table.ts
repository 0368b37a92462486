import type { Theme } from "@jungle/cli-symbols";
import { type Opponent, opponentOf, withOpponent } from "@jungle/engine";
import {
  describeMove,
  describeOutcome,
  Game,
  type GameRecord,
  type Language,
  type Move,
  type Outcome,
  type Player,
} from "@jungle/rules";
import type { Given } from "../../../arguments.js";
import { InputError } from "../../../errors.js";
import { print } from "../../../io/output.js";
import { describeTurn, drawBoard, playerName, wordsOf } from "../display.js";
import type { Words } from "../words/words.js";
import type { EnginePlayer } from "./engine-player.js";
import { KeptGame } from "./kept-game.js";

export const otherPlayer = (player: Player): Player => (player === "player1" ? "player2" : "player1");

interface Settings {
  readonly theme: Theme;
  readonly language: Language;
  /** The options that the command which resumes a game repeats. */
  readonly repeated: Given;
}

/** The game in progress, and how it is shown. */
export class Table {
  readonly engine: EnginePlayer;
  readonly theme: Theme;
  readonly language: Language;
  kept: KeptGame;
  seat: Player;
  readonly #repeated: Given;
  /** The result that `undo` took back, until another move is played. */
  #withdrawn: Outcome | undefined;

  constructor(kept: KeptGame, engine: EnginePlayer, { theme, language, repeated }: Settings) {
    this.kept = kept;
    this.engine = engine;
    this.theme = theme;
    this.language = language;
    this.seat = otherPlayer(this.opponent?.player ?? "player2");
    this.#repeated = repeated;
  }

  get record(): GameRecord {
    return this.kept.record;
  }

  get game(): Game {
    return this.record.game;
  }

  get words(): Words {
    return wordsOf(this);
  }

  /** Without one, two people play, and the engine only advises. */
  get opponent(): Opponent | undefined {
    return opponentOf(this.record);
  }

  /** Saves, and lets the engine move if it is its turn. Then shows the board and where the game stands. */
  async proceed(): Promise<void> {
    const { game, opponent, language, words } = this;
    this.kept.update();
    if (!game.outcome && game.turn === opponent?.player) {
      this.play((await this.engine.search(game, { level: opponent.level })).move);
    }
    drawBoard(game, this);
    if (game.outcome) print(`${describeOutcome(game.outcome, { language })}\n${words.afterTheEnd}`);
    else print(describeTurn(this.record, this));
  }

  /** A move is on disk before it is shown. */
  play(input: Move | string): void {
    const move = this.game.play(input);
    this.#withdrawn = undefined;
    this.kept.update();
    const name = playerName(this.record, move.player, this);
    print(this.words.labelled(name, tellMove(move, this.language)));
  }

  /** Takes back a result that the board did not decide, or else a move and the engine's answer. */
  undo(): void {
    const { game, opponent } = this;
    const { outcome } = game;
    if (game.reopen()) {
      this.#withdrawn = outcome;
      return;
    }
    const plies = game.history.findLastIndex(({ player }) => player !== opponent?.player);
    if (plies < 0) throw new InputError(this.words.nothingToUndo);
    for (let left = game.history.length - plies; left > 0; left--) game.undo();
  }

  /** Restores what `undo` took back. A result comes with the move before it if the engine would otherwise play on. */
  redo(): void {
    const { game, opponent } = this;
    const isRedone = game.redo() !== undefined;
    if (isRedone && (game.turn !== opponent?.player || game.redo())) return;
    if (this.#withdrawn && !game.outcome) game.end(this.#withdrawn);
    else if (!isRedone) throw new InputError(this.words.nothingToRedo);
  }

  setOpponent(opponent: Opponent): void {
    this.kept.record = withOpponent(this.record, opponent);
    this.kept.update();
  }

  /** Leaves this game as `quit` would, for one with the same players, rules and starting position. */
  async startAgain(): Promise<void> {
    const { game, player1, player2 } = this.record;
    const fresh = {
      game: new Game({ fen: game.startFen, rules: game.rules }),
      player1,
      player2,
      date: today(),
    };
    this.leave();
    this.#withdrawn = undefined;
    this.kept = new KeptGame(withOpponent(fresh, this.opponent));
    await this.engine.reset();
    await this.proceed();
  }

  leave(): void {
    this.kept.leave(this.#repeated);
  }
}

/** The sentence for a move, without its capital. */
export function tellMove(move: Move, language: Language): string {
  const sentence = describeMove(move, { language });
  return sentence[0].toLowerCase() + sentence.slice(1);
}

export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
