// What the commands that simulate share: their options, their warnings and their progress.

import { type SubjectOptions, warningsAboutGame } from "@rpg/battle";
import type { Values } from "../../command.js";
import { warn } from "../../io/output.js";
import { showShare } from "../../io/progress.js";
import { newSeed, refuseBoth, wholeNumberIn } from "../../options.js";
import { encounterNames, GAME_OPTIONS, type Game, oneEncounter } from "./game.js";

const PLAYERS = ["tactics", "lookahead"] as const;

/** Looking ahead takes some thousand times as long as tactics do, so the default number of battles is lower. */
const BATTLES_WHEN_LOOKING_AHEAD = 100;

/** Those of `--battles` in a question that compares two simulations. */
export const BOUNDS_OF_PAIRS = [30, 1e6] as const;

/** `battles` says what that option counts, and `usual` is the library's default for it. */
export function questionOptions(
  battles: string,
  usual: number,
  bounds: readonly [min: number, max: number] = [1, 1e7],
) {
  const { encounter, ...others } = GAME_OPTIONS;
  return {
    encounter,
    journey: { value: "NAME", help: "Which of the file's journeys" },
    battles: {
      value: "N",
      read: wholeNumberIn(...bounds),
      help: `${battles} (default: ${usual}, or ${BATTLES_WHEN_LOOKING_AHEAD} with lookahead)`,
    },
    heroes: { choices: PLAYERS, help: "Who plays the heroes (default: tactics)" },
    foes: { choices: PLAYERS, help: "Who plays the foes (default: tactics)" },
    threads: {
      value: "N",
      read: wholeNumberIn(1, 256),
      help: "Simulate on this many threads, which changes no figure (default: one for each core)",
    },
    ...others,
    json: { help: "Print the result as JSON" },
  } as const;
}

type QuestionFlags = Values<ReturnType<typeof questionOptions>>;

/** The library's options for those flags. */
export function simulationOf({ heroes, foes, battles, threads, seed = newSeed() }: QuestionFlags) {
  const usual = [heroes, foes].includes("lookahead") ? BATTLES_WHEN_LOOKING_AHEAD : undefined;
  return { heroes, foes, battles: battles ?? usual, threads, seed, onProgress: showShare("Simulating") };
}

/** The flags that say what a question is about. */
type SubjectFlags = SubjectOptions & { readonly level?: number | undefined };

/** What the flags narrow a question to. Tells the likely mistakes in it. */
export function subjectsOf(game: Game, { encounter, journey, level }: SubjectFlags): SubjectOptions {
  encounterNames(game);
  warn(warningsAboutGame(game.content, { encounter, journey, level }));
  return { encounter, journey };
}

/** As {@link subjectsOf}, for a question about exactly one. */
export function oneSubject(game: Game, flags: SubjectFlags): SubjectOptions {
  refuseBoth(flags, "encounter", "journey");
  return subjectsOf(
    game,
    flags.journey === undefined ? { ...flags, encounter: oneEncounter(game, flags.encounter) } : flags,
  );
}
