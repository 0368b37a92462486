import { ownerSymbol, renderBoard, type Theme } from "@jungle/cli-symbols";
import { describeOutcome, type Game, type Move, type Player } from "@jungle/rules";
import { print, printable } from "../../../io/output.js";
import type { Autosave } from "./autosave.js";
import type { EnginePlayer } from "./engine-player.js";

export const opponentOf = (player: Player): Player => (player === "player1" ? "player2" : "player1");

/** The game in progress, and how it is shown. */
export class Table {
  readonly game: Game;
  readonly autosave: Autosave;
  readonly engine: EnginePlayer;
  seat: Player;
  readonly #theme: Theme;

  constructor(autosave: Autosave, engine: EnginePlayer, theme: Theme) {
    this.game = autosave.record.game;
    this.autosave = autosave;
    this.engine = engine;
    this.seat = opponentOf(engine.player ?? "player2");
    this.#theme = theme;
  }

  nameOf(player: Player): string {
    return printable(this.autosave.record[player] ?? `Player ${player.at(-1)}`);
  }

  draw(destinations: string[] = []): void {
    const { board, history } = this.game;
    const options = {
      theme: this.#theme,
      seat: this.seat,
      coordinates: true,
      lastMove: history.at(-1),
      destinations,
    };
    print(`\n${renderBoard(board, options)}\n`);
  }

  /** Saves, and lets the engine move if it is its turn. Then shows the board and where the game stands. */
  async proceed(): Promise<void> {
    const { game, engine } = this;
    this.autosave.update();
    if (!game.outcome && game.turn === engine.player) this.play((await engine.reply(game)).move);
    this.draw();
    const { outcome, turn } = game;
    if (outcome) print(`${describeOutcome(outcome)} You can still save, undo or quit.`);
    else
      print(`${this.nameOf(turn)} (${this.#theme === "emoji" ? ownerSymbol(turn) : turn.at(-1)}) to move.`);
  }

  /** A move is on disk before it is shown. */
  play(input: Move | string): void {
    const move = this.game.play(input);
    this.autosave.update();
    print(`${this.nameOf(move.player)}: ${describeMove(move)}.`);
  }
}

export function describeMove({ animal, from, to, captured, jumped, enteredDen }: Move): string {
  const deed = captured ? ` and takes the ${captured}` : enteredDen ? " and enters the den" : "";
  return `the ${animal} ${jumped ? "jumps" : "goes"} from ${from} to ${to}${deed}`;
}
