import type { Animal, CellType, Owner } from "@jungle/model";
import { lookUp } from "./look-up.js";
import { THEMES } from "./themes.js";

/** The emoji of a terrain: 🌿 🪹 🪤 💧, or a space for `unknown`. */
export function cellTypeSymbol(cellType: CellType): string {
  return lookUp(THEMES.emoji.cellTypes, cellType, "a cell type");
}

/** The emoji of an animal: 🐭 🐱 🐶 🐺 🐆 🐯 🦁 🐘. */
export function animalSymbol(animal: Animal): string {
  return lookUp(THEMES.emoji.animals, animal, "an animal");
}

/** The colour of a player: 🟡 for player 1, 🔴 for player 2, or a space for no one. */
export function ownerSymbol(owner: Owner): string {
  return lookUp(THEMES.emoji.owners, owner, "an owner");
}
