// What a board shows and says, worked out from its settings with no page at hand.
import type { Game } from "@jungle/rules";
import { ranked } from "./pieces.js";
import type { Settings } from "./settings.js";
import { type Square, squaresOf } from "./squares.js";
import { type BoardWords, WORDS } from "./words.js";

export interface ShownSquare extends Square {
  /** What a screen reader says of it. */
  readonly label: string;
  readonly isLastMove: boolean;
  readonly isMovable: boolean;
  readonly isSelected: boolean;
  readonly isDestination: boolean;
}

export interface Scene {
  readonly settings: Settings;
  readonly words: BoardWords;
  /** The square of the piece that has been picked up. */
  readonly selected: string | undefined;
  /** In reading order. */
  readonly squares: readonly ShownSquare[];
}

export function sceneOf(settings: Settings, selected: string | undefined): Scene {
  const { position: game, seat, lastMove, marks, showDestinations } = settings;
  const words = { ...WORDS[settings.language], ...settings.words };
  const targets = selected && showDestinations ? game.moves(selected).map(({ to }) => to) : [];
  const squares = squaresOf(game, seat).map((square) => {
    const { name, cell } = square;
    const { piece, cellType, initialOwner } = cell;
    const isDestination = targets.includes(name);
    const parts = [
      name,
      piece && words.piece(ranked(piece, game.rules)),
      cellType === "water" && words.water,
      (cellType === "den" || cellType === "trap") &&
        initialOwner !== "noOne" &&
        words[cellType](initialOwner),
      ...marks.map((mark) => mark.square === name && mark.label),
      isDestination && words.legalMove,
    ];
    return {
      ...square,
      label: parts.filter(Boolean).join(", "),
      isLastMove: name === lastMove?.from || name === lastMove?.to,
      isMovable: canPickUp(settings, name),
      isSelected: name === selected,
      isDestination,
    };
  });
  return { settings, words, selected, squares };
}

/** Whether the side to move is played on this board. */
export function isInTurn({ position, movable, viewOnly }: Settings): boolean {
  return !viewOnly && (movable === "both" || movable === position.turn);
}

export function canPickUp(settings: Settings, square: string): boolean {
  const { position: game } = settings;
  return isInTurn(settings) && game.pieceAt(square)?.owner === game.turn && !game.outcome;
}

export function isSamePosition(one: Game, other: Game): boolean {
  const facts = (game: Game) => JSON.stringify([game.fen(), game.rules, game.outcome]);
  return facts(one) === facts(other);
}

/** What to read out on arriving from another position: the last move, then the outcome or whose turn it is. */
export function describeArrival(
  { settings: { position: game, lastMove }, words }: Scene,
  previous: Game,
): string {
  // A FEN has no history, but the position before it can spell out the move that came with it.
  const verdict = lastMove && previous.check(lastMove);
  const move = game.history.at(-1) ?? (verdict?.legal ? verdict.move : undefined);
  const state = game.outcome ? words.outcome(game.outcome) : words.turn(game.turn);
  return move ? `${words.move(move)} ${state}` : state;
}
