import { expect, test } from "vitest";
import { commands } from "../../../../packages/rpg-characters/src/script/commands.js";
import { COMMANDS } from "./commands.js";

test("the help has each form of each of the library's commands, and no other", () => {
  const known = Object.entries(commands()).flatMap(([word, { forms }]) =>
    forms.map((fields) => `${word} ${fields.join("|")}`.trim()),
  );
  expect(COMMANDS.flatMap(([forms]) => forms).sort()).toEqual(known.sort());
});
