import type { Character } from "./character.js";
import { lineOf } from "./describe-event.js";
import { stateOf } from "./play/state.js";
import { requireFunction } from "./require.js";

/**
 * Sends `write` a line for each thing that the character does or suffers, and gives the function that stops it.
 * Two lines are left to the game: the one that `levelUp()` returns, and its answer to `defeated`.
 * @throws {@link RpgError} `invalid-argument`.
 */
export function narrate(character: Character, write: (line: string) => void): () => void {
  stateOf(character);
  requireFunction(write, "write");
  return character.onAny((event) => {
    const line = event.type === "defeated" ? undefined : lineOf(event);
    if (line !== undefined) write(line);
  });
}
