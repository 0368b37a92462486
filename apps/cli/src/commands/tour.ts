import { describeEvent, Referee } from "@arena/core";
import { renderBoard, type Theme } from "@jungle/cli-symbols";
import { classicBoard } from "@jungle/model";
import { runScript } from "@rpg/characters";
import { evalRpn } from "@rpn/stack";
import { print } from "../io/output.js";
import { defaultFighters } from "./duel/default-fighters.js";

const SEED = 1;
const EXPRESSION = "1 2 3 * + 4 *";
const SCRIPT = `hero warrior|Aragorn
hero rogue|Orc
attack Aragorn|Orc
attack Orc|Aragorn
level Aragorn
status Aragorn`;

/** Shows each library at work, and the command that does more with it. */
export function tour(theme: Theme): void {
  const duel = new Referee(...defaultFighters(), { seed: SEED }).fight().map((event) => describeEvent(event));
  const transcript = [...runScript(SCRIPT)].join("\n");
  const parts = [
    part("Jungle", renderBoard(classicBoard(), { theme }), "turnkit jungle play --vs engine"),
    part(`A duel (seed ${SEED})`, duel.join("\n"), "turnkit duel --lang en, turnkit duel odds"),
    part("Reverse Polish", `${EXPRESSION}  =  ${evalRpn(EXPRESSION)}`, 'turnkit rpn "1 3 / 1 6 / +"'),
    part("Characters", `${SCRIPT.replace(/^/gm, "> ")}\n\n${transcript}`, "turnkit rpg FILE"),
  ];
  print(parts.join("\n\n"));
}

function part(title: string, body: string, command: string): string {
  return `== ${title} ==\n\n${body}\n\nMore: ${command}`;
}
