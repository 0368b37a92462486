import type { Game } from "@jungle/rules";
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

/** Plays an opening out to the end that the rules give it, or to a draw after `patience` plies without a capture. */
export async function playGame(
  opening: Game,
  seats: readonly Contestant[],
  patience: number,
): Promise<Played> {
  const game = opening.clone();
  await Promise.all(seats.map(({ player }) => player.newGame()));
  for (let calm = 0; !game.outcome; ) {
    const seat = game.turn === "player1" ? 0 : 1;
    const { player, limit, replies } = seats[seat];
    const reply = await player.think(game, limit);
    replies.push(reply);
    const verdict = game.check(reply.move);
    if (!verdict.legal)
      return { game, offender: seat, offence: `Void after ${reply.move}. ${verdict.message}` };
    calm = game.play(reply.move).captured ? 0 : calm + 1;
    if (calm === patience && !game.outcome) game.agreeDraw();
  }
  return { game };
}
