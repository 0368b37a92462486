// What all the commands share: the content files, and choosing among their encounters.

import { loadGame } from "@rpg/battle";
import type { FullContent } from "@rpg/characters";
import { InputError, UsageError } from "../../errors.js";
import { printable, tell } from "../../io/output.js";
import { readAs } from "../../io/read-text.js";
import { encodingOption, SEED_OPTION, wholeNumberIn } from "../../options.js";

export interface Game {
  readonly content: FullContent;
  /** Those of its files, for other threads to read. */
  readonly texts: readonly string[];
  readonly isExample: boolean;
}

export const GAME_ARGS = ["[FILE...]"];

export const GAME_OPTIONS = {
  encounter: { value: "NAME", help: "Which of the file's encounters" },
  ...SEED_OPTION,
  ...encodingOption("the content"),
} as const;

export const MAX_LEVEL = 10_000;

export const LEVEL_OPTION = {
  level: { value: "N", read: wholeNumberIn(1, MAX_LEVEL), help: "Put every hero at this level" },
} as const;

export async function exampleText(): Promise<string> {
  return (await import("../../../../../examples/battle/game.json?raw")).default;
}

/** Each file builds on those before it, and the first on `base`. With neither, it is the example game. */
export async function readGame(
  files: readonly string[],
  flags: { encoding: string | undefined },
  base?: Game,
): Promise<Game> {
  let game = base;
  for (const file of files) {
    game = await readAs(file, flags, (text) => ({
      content: loadGame(text, game?.content),
      texts: [...(game?.texts ?? []), text],
      isExample: false,
    }));
  }
  if (game) return game;
  tell('Using the example game. "turnkit battle init" writes it to a file of your own.');
  const text = await exampleText();
  return { content: loadGame(text), texts: [text], isExample: true };
}

export function encounterNames({ content }: Game): string[] {
  const names = Object.keys(content.encounters);
  if (names.length > 0) return names;
  throw new InputError('The content has no "encounters". Add one, as { "name", "heroes", "foes" }.');
}

/** The one that was asked for, or else the only one. A first try needs no option, and gets the example's first. */
export function oneEncounter(game: Game, asked: string | undefined): string {
  const [first, ...others] = encounterNames(game);
  if (asked !== undefined || others.length === 0) return asked ?? first;
  if (!game.isExample)
    throw new UsageError(`Choose one with --encounter: ${printable([first, ...others].join(", "))}.`);
  tell(`This is ${first}. With --encounter, you can choose ${others.join(", ")}.`);
  return first;
}
