import { loadParty, runScript, type ScriptRun, saveParty } from "@rpg/characters";
import { defineCommand } from "../../command.js";
import { at } from "../../errors.js";
import { print, printable, printBeforeFailing, tell } from "../../io/output.js";
import { fileOrPipe, nameOf, readAs, readSave } from "../../io/read-text.js";
import { SaveFile } from "../../io/save-file.js";
import { encodingOption, FORCE_OPTION } from "../../options.js";

const LINES_PER_WRITE = 1000;

export default defineCommand({
  description: `Plays a script of role-playing characters, from a file or from standard input. A script has a
command a line, and comments after "# ". The classes are Warrior, Mage, Rogue and those of --content.

  hero CLASS|NAME[|LEVEL]            leave NAME
  attack NAME|TARGET                 cast NAME|INDEX or ABILITY|TARGET
  learn NAME|ABILITY[|COST|DAMAGE]   can NAME|INDEX or ABILITY
  damage NAME|AMOUNT                 heal NAME|AMOUNT
  revive NAME[|HEALTH]               turn [NAME]
  level NAME                         xp NAME|POINTS
  equip NAME|ITEM                    unequip NAME|SLOT
  apply NAME|EFFECT[|USER]           cure NAME|EFFECT
  modify NAME|STAT|CHANGE|SOURCE     unmodify NAME|SOURCE
  status NAME                        sheet NAME
  explain NAME|STAT`,
  args: ["[FILE]"],
  options: {
    content: {
      value: "FILE",
      multiple: true,
      help: "Classes, abilities, items and effects, as JSON (repeatable)",
    },
    load: { value: "FILE", help: "Start with a saved party" },
    save: { value: "FILE", help: "Save the party, if the whole script succeeds" },
    ...FORCE_OPTION,
    ...encodingOption("the script and the content"),
    json: { help: "Print one event a line, as JSON" },
  },
  examples: [
    "turnkit rpg fight.txt",
    "turnkit rpg chapter-1.txt --content content.json --save party.json",
    "echo 'sheet Aragorn' | turnkit rpg --load party.json",
  ],
  async run({ content: contentFiles, load, save, force, json, ...flags }, [given]) {
    const file = fileOrPipe(given, "FILE");
    const script = await readAs(file, flags, (text) => text);
    // As `turnkit battle` reads it, so that both find the same faults, those of dice included.
    const content =
      contentFiles.length === 0
        ? undefined
        : (await (await import("../battle/game.js")).readGame(contentFiles, flags)).content;
    const loaded = load === undefined ? undefined : await readSave(load, (text) => loadParty(text, content));
    const party = loaded?.saved ?? [];
    const saveFile = save === undefined ? undefined : new SaveFile(save, loaded?.original);
    const run = at(nameOf(load ?? file), () => runScript(script, { content, party }));
    for (const warning of run.warnings) tell(warning);

    // A reader that closes the pipe ends the program, so with a save to write, the transcript waits for it.
    const pending: string[] = [];
    try {
      at(nameOf(file), () => {
        for (const line of json ? eventLines(run) : run) {
          if (pending.push(printable(line)) >= LINES_PER_WRITE && save === undefined)
            printAll(pending.splice(0));
        }
      });
      const advice = "Choose another file, go on with a party by --load, or add --force.";
      saveFile?.write(saveParty(run.party, content), { force, advice });
    } catch (error) {
      printAll(pending, printBeforeFailing);
      throw error;
    }
    printAll(pending);
  },
});

function printAll(lines: string[], write: (text: string) => void = print): void {
  for (let start = 0; start < lines.length; start += LINES_PER_WRITE) {
    write(lines.slice(start, start + LINES_PER_WRITE).join("\n"));
  }
}

function* eventLines(run: ScriptRun): Generator<string> {
  for (const { line, events } of run.steps()) {
    for (const event of events) yield JSON.stringify({ line, ...event });
  }
}
