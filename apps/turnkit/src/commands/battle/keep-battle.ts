import { type Battle, saveBattle } from "@rpg/battle";
import { Autosave } from "../../io/autosave.js";
import { commandLine, onLeaving } from "../../io/leaving.js";
import type { Original } from "../../io/read-text.js";
import { SaveFile } from "../../io/save-file.js";
import { isPlainFile } from "../../io/write-text.js";

/** Those that the command which resumes a battle repeats. */
const FLAGS = ["watch", "json"] as const;
const OPTIONS = ["heroes", "foes", "encoding"] as const;

interface Run
  extends Readonly<Record<(typeof FLAGS)[number] | "force" | "hasPerson", boolean>>,
    Readonly<Record<(typeof OPTIONS)[number] | "save" | "resume", string | undefined>> {
  /** The content files. */
  readonly files: readonly string[];
  /** The save that was resumed. */
  readonly original: Original | undefined;
}

/**
 * Sees to it that a battle outlives the program, and gives what to call after each turn. A battle without a file of
 * the person's is kept only while it is unfinished and, if nobody plays in it, only when it is interrupted.
 */
export function keepBattle(battle: Battle, run: Run): () => void {
  const { save, resume, original, force, hasPerson } = run;
  const path = save ?? (resume !== "-" && resume !== undefined && isPlainFile(resume) ? resume : undefined);
  const file = path === undefined ? undefined : new SaveFile(path, original);
  let text = saveBattle(battle);
  const advice = "Choose another file, go on with a battle by --resume, or add --force.";
  if (save !== undefined) file?.write(text, { force, advice });

  const autosave = new Autosave({ noun: "battle", extension: ".json" }, text, file);
  const store = () => (battle.outcome && !file ? autosave.discard(text) : autosave.keep(text, { force }));
  const keep = () => {
    text = saveBattle(battle);
    store();
  };
  const isKeptEachTurn = file !== undefined || hasPerson;
  onLeaving((isInterrupted) => {
    // A turn that failed is not saved, but the one before it is saved again if another program changed the file.
    if (isInterrupted) keep();
    else store();
    autosave.tellPlace(text, (kept) => {
      if (!battle.outcome) return `To resume: ${resumingCommand(kept.path, run)}`;
      return kept === file ? undefined : `It is in ${kept.path}.`;
    });
  });
  return isKeptEachTurn ? keep : () => {};
}

function resumingCommand(path: string, run: Run): string {
  const flags = FLAGS.filter((name) => run[name]).map((name) => `--${name}`);
  const options = OPTIONS.flatMap((name) => (run[name] === undefined ? [] : [`--${name}`, run[name]]));
  return commandLine(["battle", ...run.files, "--resume", path, ...flags, ...options]);
}
