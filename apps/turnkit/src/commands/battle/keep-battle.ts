import { type Battle, saveBattle } from "@rpg/battle";
import { commandLine, type Given } from "../../arguments.js";
import { Autosave } from "../../io/autosave.js";
import type { Original } from "../../io/read-text.js";
import { SaveFile } from "../../io/save-file.js";
import { onLeaving } from "../../io/signals.js";

interface Run
  extends Readonly<Record<"force" | "hasPerson", boolean>>,
    Readonly<Record<"save" | "resume", string | undefined>> {
  /** The options that the command which resumes the battle repeats. */
  readonly repeated: Given;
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
  const { save, resume, original, force, hasPerson, files, repeated } = run;
  const file = save === undefined ? SaveFile.resumed(resume ?? "-", original) : new SaveFile(save, original);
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
      if (!battle.outcome)
        return `To resume: ${commandLine(["battle", ...files], { resume: kept.path, ...repeated })}`;
      return kept === file ? undefined : `It is in ${kept.path}.`;
    });
  });
  return isKeptEachTurn ? keep : () => {};
}
