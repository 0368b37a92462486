import { renderBoard } from "@jungle/cli-symbols";
import { classicBoard } from "@jungle/model";
import { expect, test } from "vitest";
import { demo } from "./demo.js";

function shown(theme) {
  const lines = [];
  demo((text) => lines.push(text), "turnkit", theme);
  return lines.join("\n");
}

test.each(["emoji", "ascii"])("the board that it builds is the classic one, in %s", (theme) => {
  expect(shown(theme)).toContain(renderBoard(classicBoard(), { theme }));
});

test.each([
  "The first cell is [1:lion] on .jungle, 1",
  "Un combat s'engage entre Aragorn et Ograukh.",
  "1 2 3 * + 4 *  =  28\n2 5 * 6 + 2 *  =  32\n1 2 + *  =  no result",
  "gives back 2 then 1.",
  "Gandalf casts Fireball on Orc\nOrc takes 88.0 damage (HP 0.0)\nOrc is defeated!\nAragorn reached level 2!",
])("it shows what the briefs say: %j", (text) => expect(shown()).toContain(text));
