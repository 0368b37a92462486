import { Game } from "@jungle/rules";
import { Dice } from "../dice.js";
import type { Reply, UciPlayer } from "./uci-player.js";

export interface Contestant {
  readonly player: UciPlayer;
  readonly limit: string;
  /** Every reply so far. */
  readonly replies: Reply[];
}

export interface Played {
  readonly game: Game;
  /** The seat (0 moves first) of an engine that ended the game with an illegal move. */
  readonly offender?: number;
  /** What that move was, and why it is illegal. */
  readonly offence?: string;
}

/** A few random plies, without a capture so that neither side starts a piece down. */
export function randomOpening(seed: number, plies: number): Game {
  const dice = new Dice(seed);
  const game = new Game();
  while (game.history.length < plies) game.play(dice.pick(game.moves().filter(({ captured }) => !captured)));
  return game;
}

/** Plays an opening out to the end that the rules give it. No game is adjudicated. */
export async function playGame(opening: Game, seats: readonly Contestant[]): Promise<Played> {
  const game = opening.clone();
  await Promise.all(seats.map(({ player }) => player.newGame()));
  while (!game.outcome) {
    const seat = game.turn === "player1" ? 0 : 1;
    const { player, limit, replies } = seats[seat];
    const reply = await player.think(game, limit);
    replies.push(reply);
    const verdict = game.check(reply.move);
    if (!verdict.legal)
      return { game, offender: seat, offence: `Void after ${reply.move}. ${verdict.message}` };
    game.play(reply.move);
  }
  return { game };
}
