/** The kinds of terrain. `unknown` is a placeholder that the classic board does not use. */
export const CellType = /* @__PURE__ */ Object.freeze({
  unknown: "unknown",
  jungle: "jungle",
  water: "water",
  trap: "trap",
  den: "den",
});

/** The name of a kind of terrain. */
export type CellType = keyof typeof CellType;
