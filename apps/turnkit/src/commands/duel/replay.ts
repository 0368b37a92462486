import { loadReplay } from "@arena/core";
import { defineCommand } from "../../command.js";
import { printJson } from "../../io/output.js";
import { fileOrPipe, readAs } from "../../io/read-text.js";
import { encodingOption } from "../../options.js";
import { withWeaponIn } from "./default-fighters.js";
import { printStory, STORY_OPTIONS } from "./story.js";

export default defineCommand({
  description: `Tells again a fight that "turnkit duel --save" wrote, after checking it against the rules.
Reads standard input if FILE is - or left out.`,
  args: ["[FILE]"],
  options: { ...STORY_OPTIONS, ...encodingOption("the replay") },
  examples: ["turnkit duel replay fight.json --lang en"],
  async run({ lang = "fr", json, encoding }, [file]) {
    const events = await readAs(fileOrPipe(file, "FILE"), { encoding }, (text) => loadReplay(text));
    if (json) printJson({ events });
    else
      printStory(
        events.map((event) => withWeaponIn(lang, event)),
        lang,
      );
  },
});
