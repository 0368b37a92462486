import { expect, test } from "vitest";
import { campaign, thrownBy } from "../../test/helpers.js";
import { describeEvent, loadContent, runScript } from "../index.js";

test("every event of the campaign is described after a trip through JSON", () => {
  const script = `${campaign("chapter-1.txt")}\n${campaign("chapter-2.txt")}`;
  const run = runScript(script, { content: loadContent(campaign("content.json")) });
  const ofCommands = ["joined", "left", "status", "statExplained", "abilityChecked"];
  for (const { events, output } of run.steps()) {
    const sent = JSON.parse(JSON.stringify(events.filter(({ type }) => !ofCommands.includes(type))));
    expect(output).toEqual(expect.arrayContaining(sent.flatMap((event) => describeEvent(event) ?? [])));
  }
});

test.each([
  [null, "An event must be an object"],
  [{ type: "constructor", character: "A" }, "type must be one of"],
  [{ type: "defeated" }, "character must be a string"],
  [{ type: "damaged", character: "A", health: 1 }, "amount must be a number"],
  [{ type: "healed", character: "A", amount: 1, health: 1, effect: 3 }, "effect must be a string"],
  [{ type: "abilityRefused", character: "A", reason: "tired" }, "reason must be one of"],
  [
    { type: "abilityRefused", character: "A", reason: "cooldown", ability: "B" },
    "turnsLeft must be a number",
  ],
])("%j is no event", (event, message) => {
  expect(thrownBy(() => describeEvent(event))).toMatchObject({
    code: "invalid-argument",
    message: expect.stringContaining(message),
  });
});
