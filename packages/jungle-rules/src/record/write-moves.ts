import type { GameTree } from "../game-tree.js";
import { formatMarks } from "../marks.js";
import { type MoveNode, noNotes } from "../move-node.js";
import { numberTextAfter } from "../move-number.js";
import { escapeClockTimes, formatClockTime } from "./clock-times.js";
import { escapeText } from "./escapes.js";

/** A move to write with its `alternatives`, then the rest of its line; a comment; or the end of a variation. */
type Task =
  | { readonly node: MoveNode; readonly alternatives: readonly MoveNode[]; readonly opens: boolean }
  | { readonly comment: string }
  | "close";

/**
 * The pieces of a record's move text that no line break splits. `firstPly` counts the plies from player 1's move 1
 * to the starting position. `between` gives what goes after so many plies of the main line, ahead of its next move.
 */
export function writeMoves(
  tree: GameTree,
  firstPly: number,
  between: (plies: number) => readonly string[],
): string[] {
  const mainLine = tree.mainLine();
  const end = mainLine[mainLine.length - 1];
  const words: string[] = [];
  const tasks: Task[] = [];
  let needsNumber = true;
  let followsVariation = false;

  function braces(comment: string | undefined, clockMs?: number): string[] {
    const escaped = escapeText(comment ?? "", "}");
    const parts = [clockMs === undefined ? "" : formatClockTime(clockMs), escapeClockTimes(escaped)];
    const text = parts.filter(Boolean).join(" ");
    return text === "" ? [] : [`{${text}}`];
  }

  /** After a bracket, a move's `commentBefore` stands before its number. Elsewhere that place is the last move's. */
  function writeMove({ ply, move, marks, comment, commentBefore, clockMs }: MoveNode, opens: boolean): void {
    const played = firstPly + ply - 1;
    const before = braces(commentBefore);
    const isNumbered = played % 2 === 0 || needsNumber || opens || before.length > 0;
    const number = isNumbered ? [numberTextAfter(played)] : [];
    const lead = opens || followsVariation ? [...before, ...number] : [...number, ...before];
    const after = braces(comment, clockMs);
    words.push((opens ? "(" : "") + [...lead, `${move}${formatMarks(marks)}`].join(" "), ...after);
    needsNumber = after.length > 0;
    followsVariation = false;
  }

  function planVariations(nodes: readonly MoveNode[]): void {
    for (const node of nodes.toReversed()) tasks.push("close", { node, alternatives: [], opens: true });
  }

  function planSequel({ children: [node, ...alternatives] }: MoveNode): void {
    if (node) tasks.push({ node, alternatives, opens: false });
  }

  words.push(...braces(tree.root.comment));
  if (end === tree.root) planVariations(end.children);
  else planSequel(tree.root);
  for (let task = tasks.pop(); task; task = tasks.pop()) {
    if (task === "close") {
      words[words.length - 1] += ")";
      needsNumber = true;
      followsVariation = true;
      continue;
    }
    if ("comment" in task) {
      words.push(...braces(task.comment));
      needsNumber = true;
      continue;
    }
    const { node, alternatives, opens } = task;
    if (node === mainLine[node.ply]) for (const word of between(node.ply - 1)) words.push(word);
    writeMove(node, opens);
    if (node !== end) planSequel(node);
    if (node.commentAfter) tasks.push({ comment: node.commentAfter });
    // What goes on past the end of the game is a variation that repeats the last move, without its notes.
    if (node === end && node.children.length > 0) planVariations([{ ...node, ...noNotes() }]);
    planVariations(alternatives);
  }
  return words;
}
