import type { Animal, CellType, Owner } from "@jungle/model";

/** `emoji` for terminals that have them; `ascii` for the others, and for logs; `chinese` for characters. */
export type Theme = "emoji" | "ascii" | "chinese";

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
  // The dot and the digits are the full-width ones, which take two columns in every terminal, as the characters do.
  chinese: {
    width: 2,
    cellTypes: { unknown: " ", jungle: "．", den: "穴", trap: "阱", water: "河" },
    animals: {
      rat: "鼠",
      cat: "猫",
      dog: "狗",
      wolf: "狼",
      leopard: "豹",
      tiger: "虎",
      lion: "狮",
      elephant: "象",
    },
    owners: { noOne: " ", player1: "１", player2: "２" },
  },
};
