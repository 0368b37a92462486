// What the commands that simulate share: their options, their warnings and their progress.

import { type SubjectOptions, warningsAboutGame } from "@rpg/battle";
import { optionalWholeNumber } from "../../arguments.js";
import type { Values } from "../../command.js";
import { UsageError } from "../../errors.js";
import { warn } from "../../io/output.js";
import { startProgress } from "../../io/progress.js";
import { chooseSeed } from "../../io/seed.js";
import { encounterNames, GAME_OPTIONS, type Game, oneEncounter } from "./game.js";

const PLAYERS = ["tactics", "lookahead"] as const;

/** Looking ahead takes some thousand times as long as tactics do, so the default number of battles is lower. */
const BATTLES_WHEN_LOOKING_AHEAD = 100;

/** `battles` says what that option counts, and `usual` is the library's default for it. */
export function questionOptions(battles: string, usual: number) {
  const { encounter, ...others } = GAME_OPTIONS;
  return {
    encounter,
    journey: { value: "NAME", help: "Which of the file's journeys" },
    battles: {
      value: "N",
      help: `${battles} (default: ${usual}, or ${BATTLES_WHEN_LOOKING_AHEAD} with lookahead)`,
    },
    heroes: { choices: PLAYERS, help: "Who plays the heroes (default: tactics)" },
    foes: { choices: PLAYERS, help: "Who plays the foes (default: tactics)" },
    threads: { value: "N", help: "How many to work on; it changes no figure (default: one for each core)" },
    ...others,
    json: { help: "Print the result as JSON" },
  } as const;
}

type QuestionFlags = Values<ReturnType<typeof questionOptions>>;

/** The library's options for those flags. `bounds` are those of `--battles`. */
export function simulationOf(flags: QuestionFlags, bounds: readonly [min: number, max: number] = [1, 1e7]) {
  const { heroes, foes } = flags;
  const usual = [heroes, foes].includes("lookahead") ? BATTLES_WHEN_LOOKING_AHEAD : undefined;
  return {
    heroes,
    foes,
    battles: optionalWholeNumber(flags.battles, "--battles", ...bounds) ?? usual,
    threads: optionalWholeNumber(flags.threads, "--threads", 1, 256),
    seed: chooseSeed(flags.seed),
  };
}

/** Those of a question that compares two simulations. */
export const BOUNDS_OF_PAIRS = [30, 1e6] as const;

/** What the flags narrow a question to. Tells the likely mistakes in it. */
export function subjectsOf(
  game: Game,
  { encounter, journey }: SubjectOptions,
  level?: number,
): SubjectOptions {
  encounterNames(game);
  warn(warningsAboutGame(game.content, { encounter, journey, level }));
  return { encounter, journey };
}

/** As {@link subjectsOf}, for a question about exactly one. */
export function oneSubject(
  game: Game,
  { encounter, journey }: SubjectOptions,
  level?: number,
): SubjectOptions {
  if (encounter !== undefined && journey !== undefined)
    throw new UsageError("Give --encounter or --journey, not both.");
  return subjectsOf(
    game,
    journey === undefined ? { encounter: oneEncounter(game, encounter) } : { journey },
    level,
  );
}

/** Gives `work` a status line for as long as it lasts. */
export async function showingStatus<Result>(
  work: (show: (status: string) => void) => Promise<Result>,
): Promise<Result> {
  const progress = startProgress();
  try {
    return await work(progress.update);
  } finally {
    progress.clear();
  }
}

export function showingProgress<Result>(
  work: (onProgress: (share: number) => void) => Promise<Result>,
): Promise<Result> {
  return showingStatus((show) => work((share) => show(`Simulating: ${Math.floor(share * 100)}%`)));
}
