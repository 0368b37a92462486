import { describeEvent, type FightEvent, type FightLanguage } from "@arena/core";
import { print, printable } from "../../io/output.js";

/** The options of the commands that tell a fight. */
export const STORY_OPTIONS = {
  lang: { choices: ["fr", "en"], help: "The language of the story (default: fr)" },
  json: { help: "Print the events as JSON" },
} as const;

export function printStory(events: readonly FightEvent[], language: FightLanguage): void {
  print(events.map((event) => printable(describeEvent(event, { language }))).join("\n"));
}
