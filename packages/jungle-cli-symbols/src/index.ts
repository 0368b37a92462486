export { type RenderOptions, renderBoard } from "./render-board.js";
export { animalSymbol, cellTypeSymbol, ownerSymbol } from "./symbols.js";
export { SymbolsError, type SymbolsErrorCode } from "./symbols-error.js";
export type { Theme } from "./themes.js";
