import type { Theme } from "@jungle/cli-symbols";
import { type Opponent, opponentOf, withOpponent } from "@jungle/engine";
import { describeMove, describeOutcome, Game, type GameRecord, type Move, type Player } from "@jungle/rules";
import { print } from "../../../io/output.js";
import { describeTurn, drawBoard, playerName } from "../display.js";
import { Autosave } from "./autosave.js";
import type { EnginePlayer } from "./engine-player.js";

export const otherPlayer = (player: Player): Player => (player === "player1" ? "player2" : "player1");

interface Settings {
  readonly theme: Theme;
  /** For the command that resumes a game. */
  readonly flags: readonly string[];
}

/** The game in progress, and how it is shown. */
export class Table {
  readonly engine: EnginePlayer;
  readonly theme: Theme;
  autosave: Autosave;
  seat: Player;
  readonly #flags: readonly string[];

  constructor(autosave: Autosave, engine: EnginePlayer, { theme, flags }: Settings) {
    this.autosave = autosave;
    this.engine = engine;
    this.theme = theme;
    this.seat = otherPlayer(this.opponent?.player ?? "player2");
    this.#flags = flags;
  }

  get record(): GameRecord {
    return this.autosave.record;
  }

  get game(): Game {
    return this.record.game;
  }

  /** Without one, two people play, and the engine only advises. */
  get opponent(): Opponent | undefined {
    return opponentOf(this.record);
  }

  /** Saves, and lets the engine move if it is its turn. Then shows the board and where the game stands. */
  async proceed(): Promise<void> {
    const { game, opponent } = this;
    this.autosave.update();
    if (!game.outcome && game.turn === opponent?.player) {
      this.play((await this.engine.search(game, { level: opponent.level })).move);
    }
    drawBoard(game, this);
    if (game.outcome)
      print(`${describeOutcome(game.outcome)}\nYou can still type review, save, undo, new or quit.`);
    else print(describeTurn(this.record, this));
  }

  /** A move is on disk before it is shown. */
  play(input: Move | string): void {
    const move = this.game.play(input);
    this.autosave.update();
    print(`${playerName(this.record, move.player)}: ${moveClause(move)}.`);
  }

  setOpponent(opponent: Opponent): void {
    this.autosave.record = withOpponent(this.record, opponent);
    this.autosave.update();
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
    this.autosave = new Autosave(withOpponent(fresh, this.opponent));
    await this.engine.reset();
    await this.proceed();
  }

  leave(): void {
    this.autosave.leave(this.#flags);
  }
}

/** The sentence for a move, without its capital and its full stop. */
export function moveClause(move: Move): string {
  const sentence = describeMove(move);
  return sentence[0].toLowerCase() + sentence.slice(1, -1);
}

export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
