import { load } from "./bundled.js";

const { parseFen } = load("rules/position");

/**
 * The value of a game by plain exhaustive search, as `probeEndgame` words it, or `undefined` if neither side
 * can force a win within `horizon` plies.
 */
export function solveExhaustively(game, horizon) {
  const { position } = parseFen(game.fen(), game.rules);
  const known = new Map();

  /** Whether the side to move wins within an odd number of plies, or loses within an even number. */
  function isDecided(plies) {
    const key = String.fromCharCode(plies, position.side, ...position.squares);
    if (!known.has(key)) known.set(key, decide(plies));
    return known.get(key);
  }

  function decide(plies) {
    const isAttacker = plies % 2 === 1;
    if (position.winner() >= 0) return !isAttacker;
    const moves = position.moves();
    if (moves.length === 0) return !isAttacker && !position.rules.noMoveIsDraw;
    if (plies === 0) return false;
    return moves[isAttacker ? "some" : "every"]((move) => {
      position.make(move);
      const verdict = isDecided(plies - 1);
      position.unmake(move);
      return verdict;
    });
  }

  for (let plies = 0; plies <= horizon; plies++) {
    if (isDecided(plies)) return { result: plies % 2 === 1 ? "win" : "loss", plies };
  }
  return undefined;
}
