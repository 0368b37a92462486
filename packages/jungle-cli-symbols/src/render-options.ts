import { SymbolsError, show } from "./symbols-error.js";
import type { Theme } from "./themes.js";

/** How to draw a board. Squares are named as in `g3`, in either letter case. */
export interface RenderOptions {
  /** `emoji` by default. */
  readonly theme?: Theme | undefined;
  /** The player whose camp is at the bottom: `player2` by default, which puts row 0 on top. */
  readonly seat?: "player1" | "player2" | undefined;
  /** Writes the ranks on the left and the files below. */
  readonly coordinates?: boolean | undefined;
  /** Two squares to put in `[brackets]`. A move from `@jungle/rules` fits. */
  readonly lastMove?: { readonly from: string; readonly to: string } | undefined;
  /** Squares, or moves to them, to put in `(parentheses)`, which win over brackets. */
  readonly destinations?: readonly (string | { readonly to: string })[] | undefined;
}

const NAMES = ["theme", "seat", "coordinates", "lastMove", "destinations"];

/** Checks the keys and the shapes. Themes, seats and squares are checked where they are looked up. */
export function requireRenderOptions(options: RenderOptions): void {
  const expected = `a plain object with any of ${NAMES.join(", ")}`;
  if (typeof options !== "object" || options === null || Symbol.iterator in options) {
    refuse(`Expected ${expected}, got ${show(options)}.`);
  }
  const stray = Object.keys(options).find((key) => !NAMES.includes(key));
  if (stray !== undefined) refuse(`Unknown option ${show(stray)}: expected ${expected}.`);

  const { coordinates = false, lastMove, destinations = [] } = options;
  if (typeof coordinates !== "boolean") refuse(`coordinates is true or false, not ${show(coordinates)}.`);
  if (lastMove !== undefined && !(isText(lastMove?.from) && isText(lastMove.to))) {
    refuse(`lastMove is a move such as { from: "g3", to: "g4" }, not ${show(lastMove)}.`);
  }
  if (!Array.isArray(destinations)) refuse(`destinations is a list, not ${show(destinations)}.`);
  for (const goal of destinations) {
    if (!isText(goal) && !isText(goal?.to)) refuse(`A destination is a square or a move, not ${show(goal)}.`);
  }
}

const isText = (value: unknown): value is string => typeof value === "string";

function refuse(message: string): never {
  throw new SymbolsError("invalid-argument", message);
}
