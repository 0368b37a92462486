import { ownerSymbol, renderBoard, type Theme } from "@jungle/cli-symbols";
import { describeOutcome, type Game, type Move, type Player } from "@jungle/rules";
import { print, printable } from "../../../io/output.js";
import type { Keeper } from "./keeper.js";
import type { Machine } from "./machine.js";

export const opponentOf = (player: Player): Player => (player === "player1" ? "player2" : "player1");

/** The game in progress, and how it is shown. */
export class Table {
  readonly game: Game;
  readonly keeper: Keeper;
  readonly machine: Machine;
  seat: Player;
  readonly #theme: Theme;

  constructor(keeper: Keeper, machine: Machine, theme: Theme) {
    this.game = keeper.record.game;
    this.keeper = keeper;
    this.machine = machine;
    this.seat = opponentOf(machine.player ?? "player2");
    this.#theme = theme;
  }

  nameOf(player: Player): string {
    return printable(this.keeper.record[player] ?? `Player ${player.at(-1)}`);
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

  /** Lets the engine move if it is its turn, then shows the board and where the game stands. */
  async proceed(): Promise<void> {
    const { game, machine } = this;
    if (!game.outcome && game.turn === machine.player) this.play((await machine.reply(game)).move);
    this.draw();
    const { outcome, turn } = game;
    if (outcome) print(`${describeOutcome(outcome)} You can still save, undo or quit.`);
    else
      print(`${this.nameOf(turn)} (${this.#theme === "emoji" ? ownerSymbol(turn) : turn.at(-1)}) to move.`);
  }

  play(input: Move | string): void {
    const move = this.game.play(input);
    print(`${this.nameOf(move.player)}: ${describeMove(move)}.`);
  }
}

export function describeMove({ animal, from, to, captured, jumped, enteredDen }: Move): string {
  const deed = captured ? ` and takes the ${captured}` : enteredDen ? " and enters the den" : "";
  return `the ${animal} ${jumped ? "jumps" : "goes"} from ${from} to ${to}${deed}`;
}
