import type { Theme } from "@jungle/cli-symbols";
import { showCalculator } from "./calculator.js";
import { showCharacters } from "./characters.js";
import { showDuel } from "./duel.js";
import { showBoard } from "./jungle.js";

/** Shows each brief at work. After each, it names arguments with which `program` does more of the same. */
export function demo(print: (text: string) => void, program: string, theme: Theme = "emoji"): void {
  print("== Jungle ==\n");
  showBoard(print, theme);
  print(`\nMore: ${program} jungle play --vs engine`);

  print("\n== A duel ==\n");
  showDuel(print);
  print(`\nMore: ${program} duel odds`);

  print("\n== Reverse Polish ==\n");
  showCalculator(print);
  print(`\nMore: ${program} rpn "1 3 / 1 6 / +"`);

  print("\n== Characters ==\n");
  showCharacters(print);
  print(`\nMore: ${program} rpg --help`);
}
