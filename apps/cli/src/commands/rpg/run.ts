import { runScript } from "@rpg/characters";
import { defineCommand } from "../../command.js";
import { at } from "../../errors.js";
import { print, printable } from "../../io/output.js";
import { nameOf, readText } from "../../io/read-text.js";

export default defineCommand({
  description: "Plays a script of role-playing characters, from a file or from standard input.",
  args: ["[FILE]"],
  examples: ["turnkit rpg fight.txt"],
  async run(_, [file = "-"]) {
    const script = await readText(file);
    at(nameOf(file), () => {
      for (const line of runScript(script)) print(printable(line));
    });
  },
});
