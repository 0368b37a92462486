export { renderBoard } from "./render-board.js";
export type { RenderOptions } from "./render-options.js";
export { animalSymbol, cellTypeSymbol, ownerSymbol } from "./symbols.js";
export { SymbolsError, type SymbolsErrorCode } from "./symbols-error.js";
export type { Theme } from "./themes.js";
