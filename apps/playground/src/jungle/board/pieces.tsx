import type { Rules } from "@jungle/rules";
import { rankOf } from "../words.js";
import type { Square } from "./squares.js";
import { Token } from "./token.js";
import type { Drag } from "./use-drag.js";

interface Props {
  squares: readonly Square[];
  rules: Rules;
  selected: string | undefined;
  drag: Drag | undefined;
}

/** The pieces above the board. Each keeps its element and its order from move to move, so that it slides. */
export function Pieces({ squares, rules, selected, drag }: Props) {
  const pieces = squares
    .flatMap(({ cell: { piece }, name, x, y }) => (piece ? [{ piece, name, x, y }] : []))
    .sort((one, other) => String(one.piece).localeCompare(String(other.piece)));
  return (
    <div class="pieces" aria-hidden="true">
      {pieces.map(({ piece, name, x, y }) => (
        <div
          key={String(piece)}
          class={["piece", name === selected && "lifted", name === drag?.from && "dragged"]
            .filter(Boolean)
            .join(" ")}
          style={{
            translate:
              name === drag?.from
                ? `calc(${x * 100}% + ${drag.dx}px) calc(${y * 100}% + ${drag.dy}px)`
                : `${x * 100}% ${y * 100}%`,
          }}
        >
          <Token owner={piece.owner} animal={piece.animal} rank={rankOf(piece.animal, rules)} />
        </div>
      ))}
    </div>
  );
}
