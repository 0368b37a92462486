import { FAULT_MARKS, type MoveReview } from "@jungle/engine";
import type { MoveNode } from "@jungle/rules";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../ui/button.js";
import { ConfirmButton } from "../ui/confirm-button.js";
import { Scroller } from "../ui/scroller.js";
import { runsOf } from "./lines.js";
import type { Cursor } from "./use-cursor.js";
import { countMoves, moveNumber, moveText, stateOf } from "./words.js";
import "./move-list.css";

/** Deeper variations are indented no further. */
const MAX_INDENT = 4;

/** Every move with its marks, comments and variations. A click goes to a move, and the one on the board is in sight. */
export function MoveList({ cursor, reviews }: { cursor: Cursor; reviews: readonly MoveReview[] }) {
  const { tree, node: current, position, goTo } = cursor;
  const runs = useMemo(() => runsOf(tree), [tree]);
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (box.current) revealCurrent(box.current);
  }, [current]);

  function item(node: MoveNode, isFirst: boolean, review: MoveReview | undefined) {
    const { move, ply, marks, comment, commentBefore, commentAfter } = node;
    const ownMarks = marks.filter((mark) => !mark.startsWith("$")).join("");
    const mark = ownMarks || (review?.fault && FAULT_MARKS[review.fault]);
    const isNumbered = isFirst || move?.player === "player1";
    return (
      <li key={ply} class={move?.player}>
        {commentBefore && <i>{commentBefore}</i>}
        <button
          type="button"
          tabIndex={-1}
          aria-current={node === current}
          data-number={isNumbered ? moveNumber(position, ply) : undefined}
          onClick={() => goTo(node)}
        >
          {move && moveText(move)}
          {mark && <b class={review?.fault}>{mark}</b>}
        </button>
        {comment && <i>{comment}</i>}
        {commentAfter && <i>{commentAfter}</i>}
      </li>
    );
  }

  return (
    <Scroller label="Moves" class="moves" boxRef={box}>
      {tree.root.comment && <i>{tree.root.comment}</i>}
      {runs.length === 0 && <p class="muted">The moves will be listed here.</p>}
      {runs.map(({ depth, nodes, opens }) => (
        <ol
          class={depth === 0 ? "main-line" : `variation ${opens ? "opens" : ""}`}
          aria-label={depth === 0 ? undefined : "Variation"}
          style={{ "--depth": Math.min(depth, MAX_INDENT) }}
        >
          {nodes.map((node, index) =>
            item(node, index === 0, depth === 0 ? reviews[node.ply - 1] : undefined),
          )}
        </ol>
      ))}
    </Scroller>
  );
}

/** What can be done with the variation that the board is in. */
export function VariationActions({ cursor, first }: { cursor: Cursor; first: MoveNode }) {
  const { tree, mainLine, end, promote, remove } = cursor;
  const game = tree.gameAt(end);
  const replacesMainLine = first.parent === mainLine[first.ply - 1];
  // A resignation or a loss on time can only be written at the end of the main line.
  const losesResult = replacesMainLine && game.clone().reopen();
  const label = replacesMainLine ? "Make main line" : "Promote";
  return (
    <div class="row">
      {losesResult ? (
        <ConfirmButton
          question="Drop the game's result?"
          detail={`${stateOf(game)} That belongs to the present main line, whose moves will stay as a variation.`}
          verb="Drop it"
          onConfirm={promote}
        >
          {label}
        </ConfirmButton>
      ) : (
        <Button kind="small" onClick={promote}>
          {label}
        </Button>
      )}
      <ConfirmButton
        question="Delete this variation?"
        detail={`It starts with ${moveNumber(game, first.ply)} ${first.move && moveText(first.move)} and has ${countMoves([...tree.walk(first)].length)}.`}
        verb="Delete"
        onConfirm={() => remove(first)}
      >
        Delete variation
      </ConfirmButton>
    </div>
  );
}

/** Scrolls the list alone, where `scrollIntoView` would take the page with it. A focus in the list comes along. */
function revealCurrent(box: HTMLElement): void {
  const button = box.querySelector<HTMLElement>('[aria-current="true"]');
  box.scrollTo({ top: button ? button.offsetTop + (button.offsetHeight - box.clientHeight) / 2 : 0 });
  if (box.contains(document.activeElement)) (button ?? box).focus({ preventScroll: true });
}
