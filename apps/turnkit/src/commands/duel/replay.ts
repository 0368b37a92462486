import { loadReplay } from "@arena/core";
import { defineCommand } from "../../command.js";
import { UsageError } from "../../errors.js";
import { encodingOf, encodingOption } from "../../io/encoding.js";
import { printJson } from "../../io/output.js";
import { readAs } from "../../io/read-text.js";
import { withWeaponIn } from "./default-fighters.js";
import { printStory, STORY_OPTIONS } from "./story.js";

export default defineCommand({
  description: `Tells again a fight that "turnkit duel --save" wrote, after checking it against the rules.
Reads standard input if FILE is - or left out.`,
  args: ["[FILE]"],
  options: { ...STORY_OPTIONS, ...encodingOption("the replay") },
  examples: ["turnkit duel replay fight.json --lang en"],
  async run({ lang = "fr", json, encoding }, [file]) {
    if (file === undefined && process.stdin.isTTY) throw new UsageError("FILE is missing.");
    const events = await readAs(file ?? "-", encodingOf({ encoding }), (text) => loadReplay(text));
    if (json) printJson({ events });
    else
      printStory(
        events.map((event) => withWeaponIn(lang, event)),
        lang,
      );
  },
});
