// A game's tree as the page finds its way in it, and lays it out.
import type { GameTree, MoveNode } from "@jungle/rules";

/** The moves that lead to a node. Unlike the node, it means the same in the tree of an edited record. */
export type Path = readonly string[];

/** Moves that follow each other with no variation between them. The main line's depth is 0. */
export interface Run {
  readonly depth: number;
  readonly nodes: MoveNode[];
  /** Whether a variation starts with it, as opposed to going on. */
  readonly opens: boolean;
}

export function pathOf(node: MoveNode): Path {
  const path: string[] = [];
  for (let at = node; at.parent; at = at.parent) path.push(String(at.move));
  return path.reverse();
}

/** The node at the end of a path, or the last one on it that the tree still has. */
export function nodeAt({ root }: GameTree, path: Path): MoveNode {
  let node = root;
  for (const move of path) {
    const next = childOf(node, move);
    if (!next) break;
    node = next;
  }
  return node;
}

export function childOf({ children }: MoveNode, move: string): MoveNode | undefined {
  return children.find((child) => String(child.move) === move);
}

/** The first move of the variation that a node is in, or `undefined` on the main line. */
export function variationOf(node: MoveNode, mainLine: readonly MoveNode[]): MoveNode | undefined {
  const isMain = (each: MoveNode) => mainLine[each.ply] === each;
  let first = node;
  while (first.parent?.children[0] === first && !isMain(first.parent)) first = first.parent;
  return isMain(first) ? undefined : first;
}

/** Every move in reading order: a variation follows the move that it stands in for. Flat, so any depth can be drawn. */
export function runsOf(tree: GameTree): Run[] {
  const end = tree.mainLine().at(-1);
  const runs: Run[] = [];
  const pending: Run[] = [];
  const planVariations = (firsts: readonly MoveNode[], depth: number) =>
    pending.push(...firsts.map((first) => ({ depth: depth + 1, nodes: [first], opens: true })).reverse());
  function planSequel(node: MoveNode, depth: number) {
    if (node === end) planVariations(node.children, depth);
    else if (node.children.length > 0) pending.push({ depth, nodes: [node.children[0]], opens: false });
  }

  planSequel(tree.root, 0);
  for (let run = pending.pop(); run; run = pending.pop()) {
    const { depth, nodes, opens } = run;
    const [node] = nodes;
    const last = runs.at(-1);
    if (!opens && last?.depth === depth) last.nodes.push(node);
    else runs.push(run);
    planSequel(node, depth);
    if (!opens) planVariations(node.parent?.children.slice(1) ?? [], depth);
  }
  return runs;
}
