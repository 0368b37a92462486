import { type Mark, parseMark } from "./marks.js";
import type { Move } from "./move.js";
import { requireText } from "./record/game-record.js";
import { quote, RulesError } from "./rules-error.js";

/** A move in a `GameTree`, and the position after it. Assign to its notes; the tree's methods change the rest. */
export interface MoveNode {
  /** `undefined` at the root, which is the starting position. */
  readonly move: Move | undefined;
  readonly parent: MoveNode | undefined;
  /** The moves tried from here, the preferred one first. */
  readonly children: readonly MoveNode[];
  /** How many moves lead here from the root. */
  readonly ply: number;
  /** What follows the move. The root's opens the game, and is the only note that the root can have. */
  comment: string | undefined;
  /** What comes before the move, as at the start of a variation. */
  commentBefore: string | undefined;
  /**
   * What follows the move's variations, at the end of its line. Once a move follows, or the variations are gone, it
   * keeps its place in the saved text, and is read back as the comment of that place.
   */
  commentAfter: string | undefined;
  marks: Mark[];
  /** The time that the mover had left after the move, in whole milliseconds. */
  clockMs: number | undefined;
}

/** A node as its tree sees it. */
export interface Node extends MoveNode {
  readonly parent: Node | undefined;
  readonly children: Node[];
}

export type Notes = Pick<MoveNode, "comment" | "commentBefore" | "commentAfter" | "marks" | "clockMs">;

export const noNotes = (): Notes => ({
  comment: undefined,
  commentBefore: undefined,
  commentAfter: undefined,
  marks: [],
  clockMs: undefined,
});

export function createNode(parent?: Node, move?: Move): Node {
  const node = { move, parent, children: [], ply: parent ? parent.ply + 1 : 0, ...noNotes() };
  parent?.children.push(node);
  return node;
}

/** A checked copy of notes that a caller wrote, as a record holds them. */
export function cleanNotes(
  notes: { readonly [Name in keyof Notes]?: Readonly<Notes[Name]> | undefined },
): Notes {
  const { marks = [], clockMs } = notes;
  if (clockMs !== undefined && !(Number.isSafeInteger(clockMs) && clockMs >= 0)) {
    throw new RulesError("invalid-argument", `clockMs is a whole number from 0, not ${quote(clockMs)}.`);
  }
  if (!Array.isArray(marks))
    throw new RulesError("invalid-argument", `marks is a list, not ${quote(marks)}.`);
  const [comment, commentBefore, commentAfter] = [notes.comment, notes.commentBefore, notes.commentAfter].map(
    (text) => requireText(text ?? "", "A comment").trim() || undefined,
  );
  return { comment, commentBefore, commentAfter, marks: [...new Set(marks.map(requireMark))], clockMs };
}

function requireMark(text: string): Mark {
  const mark = typeof text === "string" ? parseMark(text) : undefined;
  if (mark) return mark;
  throw new RulesError(
    "invalid-argument",
    `A mark is !, ?, !!, ??, !?, ?! or $0 to $255, not ${quote(text)}.`,
  );
}

/** Whether a move has any note but its comment, which a record's `comments` hold. */
export function isAnnotated({ commentBefore, commentAfter, marks, clockMs }: Notes): boolean {
  return (commentBefore ?? commentAfter) !== undefined || marks.length > 0 || clockMs !== undefined;
}
