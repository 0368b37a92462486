import type { Animal, CellType, Owner } from "@jungle/model";

/** `emoji` for terminals that have them; `ascii` for the others, and for logs. */
export type Theme = "emoji" | "ascii";

export interface Symbols {
  /** How many terminal columns each symbol takes, other than a space. */
  readonly width: number;
  readonly cellTypes: Record<CellType, string>;
  readonly animals: Record<Animal, string>;
  readonly owners: Record<Owner, string>;
}

export const THEMES: Record<Theme, Symbols> = {
  emoji: {
    width: 2,
    cellTypes: { unknown: " ", jungle: "🌿", den: "🪹", trap: "🪤", water: "💧" },
    animals: {
      rat: "🐭",
      cat: "🐱",
      dog: "🐶",
      wolf: "🐺",
      leopard: "🐆",
      tiger: "🐯",
      lion: "🦁",
      elephant: "🐘",
    },
    owners: { noOne: " ", player1: "🟡", player2: "🔴" },
  },
  ascii: {
    width: 1,
    cellTypes: { unknown: " ", jungle: ".", den: "@", trap: "#", water: "~" },
    animals: { rat: "R", cat: "C", dog: "D", wolf: "W", leopard: "P", tiger: "T", lion: "L", elephant: "E" },
    owners: { noOne: " ", player1: "1", player2: "2" },
  },
};
