import { commandLine } from "../../arguments.js";
import { defineCommand } from "../../command.js";
import { print, tell } from "../../io/output.js";
import { SaveFile } from "../../io/save-file.js";
import { FORCE_OPTION } from "../../options.js";
import { exampleText } from "./game.js";

/** Where an editor finds it in a project that has installed the packages. */
const SCHEMA = "./node_modules/@rpg/characters/content.schema.json";

export default defineCommand({
  description: "Writes the example game to a file, game.json by default, as a start for your own.",
  args: ["[FILE]"],
  options: FORCE_OPTION,
  examples: ["turnkit battle init", "turnkit battle init dungeon.json"],
  async run({ force }, [path = "game.json"]) {
    const text = (await exampleText()).replace(/(?<="\$schema": ")[^"]*/, SCHEMA);
    if (path === "-") return print(text.trimEnd());
    new SaveFile(path).write(text, { force });
    tell(`The example game is in ${path}. Edit it, then try: ${commandLine(["battle", "check", path])}`);
  },
});
