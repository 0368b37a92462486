import { Game, requireGame } from "./game.js";
import { gameAt } from "./game-at.js";
import type { Move } from "./move.js";
import { cleanNotes, createNode, isAnnotated, type MoveNode, type Node } from "./move-node.js";
import type { Outcome } from "./outcome.js";
import type { MoveInput } from "./read-move.js";
import {
  type AnnotatedMove,
  type GameRecord,
  joinComments,
  requireRecord,
  requireText,
} from "./record/game-record.js";
import { quote, RulesError } from "./rules-error.js";

interface State {
  /** The main line from the root, so that a node's ply is its index. Other lines may go on past its end. */
  readonly line: Node[];
  /** Where and how the record's game had ended, if it had. */
  readonly ending: { readonly node: Node; readonly outcome: Outcome } | undefined;
  readonly headers: Omit<GameRecord, "game" | "comments" | "annotations">;
}

/** A ply of the main line that a record's annotations were made with, and the comment that it had then. */
interface FormerPly {
  readonly node: Node;
  readonly comment: string | undefined;
}

/** A key that deep equality sees and JSON does not. */
const state = /* @__PURE__ */ Symbol("state");

/** A game with its variations, comments, marks and clock times, to walk and to edit. */
export class GameTree {
  /** The starting position. */
  readonly root: MoveNode;
  /** @internal */
  declare private readonly [state]: State;
  readonly #nodes = new WeakSet<MoveNode>();
  /** The one game that judges every move. It stands at `#visited`, and travels by undoing and playing. */
  readonly #game: Game;
  #visited: Node;

  /**
   * The tree of a record, such as `{ game }` or what `loadRecord` gives, or else of a new game. It is a copy.
   * @throws {@link RulesError} `invalid-argument` for comments or annotations that are not this game's.
   */
  constructor(record: GameRecord = { game: new Game() }) {
    requireRecord(record);
    const { game, comments = {}, annotations = [], ...headers } = record;
    requireGame(game);
    const line = [createNode()];
    for (const move of game.history) line.push(createNode(line.at(-1), move));
    for (const node of line) this.#nodes.add(node);
    const { outcome } = game;
    this.root = line[0];
    this[state] = { line, ending: outcome && { node: line[line.length - 1], outcome }, headers };
    this.#game = new Game({ fen: game.startFen, rules: game.rules });
    this.#visited = line[0];

    const formerLine = this.#addAnnotations(annotations);
    this.#addComments(comments, formerLine);
    this.#dropUndone(formerLine);
  }

  /** The nodes of the main line, the root first: index 3 is the position after three plies. */
  mainLine(): MoveNode[] {
    return [...this[state].line];
  }

  /** A node and all that follow it, depth first, with preferred moves before their alternatives. */
  walk(from: MoveNode = this.root): IterableIterator<MoveNode> {
    return descendants(this.#own(from));
  }

  /** A new game with the moves that lead to a node. It has the record's outcome where the record's game ended. */
  gameAt(node: MoveNode): Game {
    const game = gameAt(this.#visit(this.#own(node)), node.ply);
    const { ending } = this[state];
    if (ending?.node === node && !game.outcome) game.end(ending.outcome);
    return game;
  }

  /**
   * The node of a move from `parent`, which is added if it is new. At the end of an unfinished main line it
   * extends that line; elsewhere it comes after the moves already there.
   * @throws {@link RulesError} what `Game.play` throws.
   */
  add(parent: MoveNode, move: MoveInput): MoveNode {
    const node = this.#child(this.#own(parent), move);
    const { line, ending } = this[state];
    if (parent === line.at(-1) && parent !== ending?.node) {
      putFirst(node);
      line.push(node);
    }
    return node;
  }

  /** Swaps the variation that a node is in with the line that it branches from. On the main line, does nothing. */
  promote(node: MoveNode): void {
    let first = this.#own(node);
    while (first.parent?.children[0] === first && !this.#isMain(first.parent)) first = first.parent;
    if (!first.parent || this.#isMain(first)) return;
    if (this.#isMain(first.parent)) this.makeMainLine(first);
    else putFirst(first);
  }

  /** Makes the main line go through a node. The record's result counts only while that line ends where the game did. */
  makeMainLine(node: MoveNode): void {
    const path: Node[] = [];
    for (let at = this.#own(node); !this.#isMain(at); at = at.parent as Node) path.push(at);
    if (path.length === 0) return;
    const { line } = this[state];
    line.length = path[path.length - 1].ply;
    for (const step of path.reverse()) {
      putFirst(step);
      line.push(step);
    }
    this.#extendMainLine();
  }

  /**
   * Deletes a move and all that follows it. On the main line, its first alternative takes its place.
   * @throws {@link RulesError} `invalid-argument` for the root.
   */
  remove(node: MoveNode): void {
    const { parent } = this.#own(node);
    if (!parent)
      throw new RulesError("invalid-argument", "The root is the starting position, and cannot be removed.");
    for (const gone of descendants(node)) this.#nodes.delete(gone);
    parent.children.splice(parent.children.indexOf(node as Node), 1);
    if (!this.#isMain(node)) return;
    this[state].line.length = node.ply;
    this.#extendMainLine();
  }

  /**
   * The tree as it now is, for `saveRecord`, with the players and tags of the record that it was made from.
   * @throws {@link RulesError} `invalid-argument` for a note that a record could not hold.
   */
  toRecord(): GameRecord {
    const { line, headers } = this[state];
    const comments: Record<number, string> = {};
    const annotations: AnnotatedMove[] = [];
    const indexes = new Map<MoveNode | undefined, number>();
    let isPlain = true;
    for (const node of this.walk()) {
      const notes = cleanNotes(node);
      const inVariation = !this.#isMain(node);
      if (!inVariation && notes.comment) comments[node.ply] = notes.comment;
      if (inVariation || isAnnotated(notes)) isPlain = false;
      if (node.move) {
        indexes.set(node, annotations.length);
        const place = { move: `${node.move}`, after: indexes.get(node.parent) ?? -1, inVariation };
        annotations.push(Object.freeze({ ...place, ...notes }));
      } else if (!isPlain) {
        throw new RulesError("invalid-argument", "The root has no move, so its only note is its comment.");
      }
    }
    return Object.freeze({
      ...headers,
      game: this.gameAt(line[line.length - 1]),
      comments: Object.freeze(comments),
      ...(!isPlain && { annotations: Object.freeze(annotations) }),
    });
  }

  /** Gives the main line that the annotations were made with, which the game may have left since. */
  #addAnnotations(annotations: readonly AnnotatedMove[]): FormerPly[] {
    if (!Array.isArray(annotations)) {
      throw new RulesError("invalid-argument", `annotations is a list, not ${quote(annotations)}.`);
    }
    const [root] = this[state].line;
    const nodes: Node[] = [];
    const formerLine: FormerPly[] = [{ node: root, comment: undefined }];
    for (const entry of annotations) {
      const parent = entry?.after === -1 ? root : nodes[entry?.after];
      if (!parent?.children) throw notOfThisGame(nodes.length, "It follows no earlier move.");
      let node: Node;
      try {
        node = this.#child(parent, entry.move);
      } catch (error) {
        throw notOfThisGame(nodes.length, (error as RulesError).message);
      }
      // A variation may repeat a move, to go on from it. The two are then one node.
      const { comment, commentBefore, commentAfter, marks, clockMs } = cleanNotes(entry);
      if (entry.inVariation) node.comment = joinComments(node.comment, comment);
      node.commentBefore = joinComments(node.commentBefore, commentBefore);
      node.commentAfter = joinComments(node.commentAfter, commentAfter);
      node.marks = [...new Set([...node.marks, ...marks])];
      node.clockMs ??= clockMs;
      nodes.push(node);
      if (!entry.inVariation && parent === formerLine.at(-1)?.node) formerLine.push({ node, comment });
    }
    return formerLine;
  }

  /** A comment that was about a move which the game has since taken back stays with that move. */
  #addComments(comments: Readonly<Record<number, string>>, formerLine: readonly FormerPly[]): void {
    const { line } = this[state];
    for (const [ply, text] of Object.entries(comments ?? {})) {
      const comment = requireText(text ?? "", `Comment ${ply}`).trim();
      const index = /^(0|[1-9]\d*)$/.test(ply) ? Number(ply) : -1;
      const former = formerLine[index];
      const node = former?.comment === comment ? former.node : (line[index] ?? former?.node);
      if (!node) {
        const plies = `the game's plies go from 0 to ${line.length - 1}`;
        throw new RulesError("invalid-argument", `A comment follows ply ${ply}, but ${plies}.`);
      }
      node.comment = joinComments(comment, node.comment);
    }
  }

  /** Moves that the game has taken back stay, as a variation, only as far as something was written about them. */
  #dropUndone(formerLine: readonly FormerPly[]): void {
    for (const { node } of formerLine.toReversed()) {
      const isNoted = node.comment || node.commentBefore || node.commentAfter || node.marks.length > 0;
      if (this.#isMain(node) || node.children.length > 0 || isNoted) return;
      this.remove(node);
    }
  }

  #child(parent: Node, input: MoveInput): Node {
    const childOf = (name: unknown) => parent.children.find(({ move }) => `${move}` === name);
    const known = childOf(input);
    if (known) return known;
    const move = this.#visit(parent).play(input);
    this.#visited = childOf(`${move}`) ?? createNode(parent, move);
    this.#nodes.add(this.#visited);
    return this.#visited;
  }

  /** Takes the game back to where its line and the node's part, and from there to the node. */
  #visit(node: Node): Game {
    const ahead: Move[] = [];
    for (let goal = node; goal !== this.#visited; ) {
      if (goal.ply > this.#visited.ply) {
        ahead.push(goal.move as Move);
        goal = goal.parent as Node;
      } else {
        this.#game.undo();
        this.#visited = this.#visited.parent as Node;
      }
    }
    for (const move of ahead.reverse()) this.#game.play(move);
    this.#visited = node;
    return this.#game;
  }

  #extendMainLine(): void {
    const { line, ending } = this[state];
    for (
      let last = line[line.length - 1];
      last !== ending?.node && last.children.length > 0;
      line.push(last)
    ) {
      last = last.children[0];
    }
  }

  #isMain(node: MoveNode): boolean {
    return this[state].line[node.ply] === node;
  }

  #own(node: MoveNode): Node {
    if (this.#nodes.has(node)) return node as Node;
    throw new RulesError(
      "invalid-argument",
      `Expected a node of this tree that was not removed, got ${quote(node)}.`,
    );
  }
}

function* descendants(from: MoveNode): IterableIterator<MoveNode> {
  const pending = [from];
  for (let node = pending.pop(); node; node = pending.pop()) {
    yield node;
    pending.push(...node.children.toReversed());
  }
}

function putFirst(node: Node): void {
  const siblings = node.parent?.children ?? [];
  siblings.unshift(...siblings.splice(siblings.indexOf(node), 1));
}

function notOfThisGame(index: number, cause: string): RulesError {
  const advice = "For another game, leave the annotations out.";
  return new RulesError("invalid-argument", `Annotation ${index} does not fit the game. ${cause} ${advice}`);
}
