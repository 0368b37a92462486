import type { BoardOptions, Tool } from "@jungle/board";
import type { Board } from "@jungle/model";
import { describeOutcome, formatBoard, Game, type Player, parseBoard, type Rules } from "@jungle/rules";
import { useMemo, useRef, useState } from "preact/hooks";
import { type Attempt, attempt } from "../attempt.js";
import { keepPosition, unfinishedPosition } from "./unfinished.js";

interface Draft {
  /** As it was typed, so it may be unreadable. */
  readonly fen: string;
  /** This and the turn are those of the last FEN that could be read. */
  readonly board: Board;
  readonly turn: Player;
}

export type SetUp = ReturnType<typeof useSetUp>;

/** A position that is being set up, for a game under these rules. From its first change, it outlasts the tab. */
export function useSetUp(shown: Game, rules: Rules) {
  const [draft, setDraft] = useState(() => attempt(storedDraft).value);
  const keptFen = useRef(draft?.fen);
  const [tool, setTool] = useState<Tool>("move");
  const unchanged = useMemo(() => draftOf(fenOf(shown.board, shown.turn)), [shown]);
  const { fen, board, turn } = draft ?? unchanged;

  function keep(text: string | undefined) {
    keepPosition(text, keptFen.current);
    keptFen.current = text;
  }

  function setFen(text: string) {
    const { value: read } = attempt(() => draftOf(text));
    setDraft(read ?? { fen: text, board, turn });
    if (read) keep(text);
  }

  const boardOptions: BoardOptions = {
    position: board,
    tool,
    movable: "both",
    arrows: [],
    marks: [],
    announce: true,
    onEdit: (edited) => setFen(fenOf(edited, turn)),
    // A side has one of each animal, so there is no second one to place.
    onSquare: () => typeof tool === "object" && setTool("move"),
  };

  return {
    fen,
    turn,
    tool,
    boardOptions,
    isBegun: draft !== undefined,
    game: playable(fen, rules),
    setFen,
    setTool,
    setTurn: (player: Player) => setFen(fenOf(board, player)),
    clear() {
      setDraft(undefined);
      setTool("move");
      keep(undefined);
    },
  };
}

function storedDraft(): Draft | undefined {
  const fen = unfinishedPosition();
  return fen === undefined ? undefined : draftOf(fen);
}

/** Throws for a FEN that is malformed, but not for one that is only illegal. */
function draftOf(fen: string): Draft {
  return { fen, board: parseBoard(fen), turn: /\sb\b/i.test(fen) ? "player2" : "player1" };
}

function fenOf(board: Board, turn: Player): string {
  return `${formatBoard(board)} ${turn === "player1" ? "w" : "b"}`;
}

/** The game that starts from a FEN, or why none can. */
function playable(fen: string, rules: Rules): Attempt<Game> {
  const game = attempt(() => new Game({ fen, rules }));
  const outcome = game.value?.outcome;
  return outcome ? { problem: `The game would be over already. ${describeOutcome(outcome)}` } : game;
}
