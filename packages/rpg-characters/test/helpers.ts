import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { narrate } from "../src/index.js";

/** The error that `work` throws. */
export function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  return expect.unreachable("nothing was thrown");
}

/** A list that fills with the events of some characters. */
export function eventsOf(...characters) {
  const events = [];
  for (const character of characters) character.onAny((event) => events.push(event));
  return events;
}

/** A list that fills with the narrated lines of some characters. */
export function linesOf(...characters) {
  const lines = [];
  for (const character of characters) narrate(character, (line) => lines.push(line));
  return lines;
}

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

export const campaign = (name) =>
  readFileSync(new URL(`../../../examples/campaign/${name}`, import.meta.url), "utf8");
