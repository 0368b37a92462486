import type { Game, Move } from "@jungle/rules";
import { useRef, useState } from "preact/hooks";
import { playerName, rankOf } from "../words.js";
import { Pieces } from "./pieces.js";
import { rowsOf, type Square, squareAfterKey } from "./squares.js";
import { Terrain } from "./terrain.js";
import { useDrag } from "./use-drag.js";
import "./board.css";

interface Props {
  game: Game;
  isFlipped: boolean;
  selected: string | undefined;
  hint: Move | undefined;
  /** How the game ended, to show over the board. */
  result: string | undefined;
  canLift: (square: string) => boolean;
  onPick: (square: string) => void;
  onLift: (square: string) => void;
  onDrop: (from: string, to: string) => void;
  onCancel: () => void;
}

/** Three layers: the terrain, a grid of buttons that holds all the meaning, and the pieces, which slide. */
export function Board({ game, isFlipped, selected, hint, result, canLift, onCancel, ...actions }: Props) {
  const { drag, handlersOf, release } = useDrag(actions);
  const grid = useRef<HTMLTableElement>(null);
  const [cursor, setCursor] = useState(isFlipped ? "d7" : "d3");
  const rows = rowsOf(game, isFlipped);
  const targets = selected ? game.moves(selected).map(({ to }) => to) : [];
  const last = game.history.at(-1);

  function onKeyDown(event: KeyboardEvent, square: Square) {
    if (event.key === "Escape") {
      release();
      onCancel();
    }
    const next = squareAfterKey(rows, square, event.key);
    if (!next || event.altKey || event.metaKey) return;
    event.preventDefault();
    grid.current?.querySelector<HTMLElement>(`[data-square="${next.name}"]`)?.focus();
  }

  function classOf({ name, cell }: Square): string {
    const marks = [
      (name === last?.from || name === last?.to) && "last",
      (name === hint?.from || name === hint?.to) && "hinted",
      canLift(name) && "movable",
      targets.includes(name) && (cell.piece ? "prey" : "target"),
    ];
    return marks.filter(Boolean).join(" ");
  }

  return (
    <div class="board-frame">
      <div class="ranks" aria-hidden="true">
        {rows.map(([{ name }]) => (
          <span key={name}>{name[1]}</span>
        ))}
      </div>
      <div class="board">
        <Terrain squares={rows.flat()} />
        {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid is a table that arrow keys cross. */}
        <table role="grid" aria-label="Board" aria-describedby="board-keys" ref={grid}>
          <tbody>
            {rows.map((row) => (
              <tr key={row[0].y}>
                {row.map((square) => (
                  <td key={square.name}>
                    <button
                      type="button"
                      class={classOf(square)}
                      data-square={square.name}
                      tabIndex={square.name === cursor ? 0 : -1}
                      aria-label={describeSquare(square, game, targets.includes(square.name))}
                      aria-pressed={square.name === selected || undefined}
                      {...handlersOf(square.name, canLift(square.name))}
                      onFocus={() => setCursor(square.name)}
                      onKeyDown={(event) => onKeyDown(event, square)}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <Pieces squares={rows.flat()} rules={game.rules} selected={selected} drag={drag} />
        {result && (
          <p class="board-result" aria-hidden="true">
            {result}
          </p>
        )}
      </div>
      <div class="files" aria-hidden="true">
        {rows[0].map(({ name }) => (
          <span key={name}>{name[0]}</span>
        ))}
      </div>
      <p id="board-keys" class="unseen">
        Arrow keys move between squares. Enter picks a piece or plays it, and Escape puts it down.
      </p>
    </div>
  );
}

function describeSquare({ name, cell }: Square, { rules }: Game, isTarget: boolean): string {
  const { piece, cellType, initialOwner } = cell;
  const parts = [
    name,
    piece && `${playerName(piece.owner)}'s ${piece.animal}, rank ${rankOf(piece.animal, rules)}`,
    cellType === "water" && "water",
    (cellType === "den" || cellType === "trap") && `${playerName(initialOwner)}'s ${cellType}`,
    isTarget && "legal move",
  ];
  return parts.filter(Boolean).join(", ");
}
