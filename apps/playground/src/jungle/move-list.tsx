import type { Game } from "@jungle/rules";
import { Scroller } from "../ui/scroller.js";
import { useScrollToEnd } from "../ui/use-scroll-to-end.js";

/** The moves so far, the latest in sight. */
export function MoveList({ game: { history } }: { game: Game }) {
  const box = useScrollToEnd(history.length);
  return (
    <Scroller label="Moves" class="moves" boxRef={box}>
      {history.length === 0 && <p class="muted">The moves will be listed here.</p>}
      <ol>
        {history.map(({ player, from, to, captured }, ply) => (
          <li key={ply} class={player}>{`${from}${captured ? "×" : "–"}${to}`}</li>
        ))}
      </ol>
    </Scroller>
  );
}
