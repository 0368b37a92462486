import type { Character } from "../character.js";
import type { ContentOptions } from "../content/content.js";
import { lineOf } from "../describe-event.js";
import type { CharacterEvent } from "../events.js";
import { MAX_TEXT_LENGTH } from "../limits.js";
import { invalid, requireAtMost, requireIterable, requireOptions } from "../require.js";
import { isRpgError, RpgError } from "../rpg-error.js";
import { quote } from "../text.js";
import { type Command, commands, type Scene, type ScriptCommandEvent } from "./commands.js";
import { readScript, type Statement } from "./read-script.js";
import { Stage, unknown } from "./stage.js";

/** What a script starts with. */
export interface ScriptOptions {
  /** What it can name, besides Warrior, Mage and Rogue. A class with one of those names replaces it. */
  readonly content?: ContentOptions | undefined;
  /** Characters that are there from the first line. The script plays on these very objects. */
  readonly party?: Iterable<Character> | undefined;
}

/** A character's event, or a command's answer: `joined`, `left`, `status`, `statExplained` or `abilityChecked`. */
export type ScriptEvent = CharacterEvent | ScriptCommandEvent;

/** What one command did. */
export interface ScriptStep {
  /** Its line in the script, from 1. */
  readonly line: number;
  readonly events: readonly ScriptEvent[];
  /** Its part of the transcript. */
  readonly output: readonly string[];
}

/** A script that plays as it is read, once: iterate it for the transcript's lines, or call `steps()`. */
export interface ScriptRun extends Iterable<string> {
  /** The characters so far, in the order they joined. */
  readonly party: readonly Character[];
  /** Plays a command at a time, in place of iterating the run. */
  steps(): Iterable<ScriptStep>;
}

/**
 * Plays a script such as `hero warrior|Aragorn`, a command a line.
 * @throws {@link RpgError} at the call: `invalid-argument`, `limit-exceeded` or `duplicate-name`. When the iteration
 * reaches a faulty line, with its `line`: those, `bad-command`, `bad-number`, `not-finite`, `unknown-command`,
 * `unknown-class`, `unknown-character`, `unknown-ability`, `unknown-item`, `unknown-effect` or `unknown-stat`.
 */
export function runScript(script: string, options: ScriptOptions = {}): ScriptRun {
  if (typeof script !== "string") throw invalid("A script", "text", script);
  requireAtMost(script.length, MAX_TEXT_LENGTH, "characters in a script");
  const { content, party = [] } = requireOptions(options, "A script's options", ["content", "party"]);
  const stage = new Stage(content);
  for (const character of requireIterable(party, "A party")) stage.add(character);

  let started = false;
  const start = (withEvents: boolean) => {
    if (started) throw new RpgError("invalid-argument", "A script run is read once. Call runScript again.");
    started = true;
    return play(script, stage, withEvents);
  };
  return Object.freeze({
    get party() {
      return stage.party;
    },
    steps: () => start(true),
    *[Symbol.iterator]() {
      for (const { output } of start(false)) yield* output;
    },
  });
}

function* play(script: string, stage: Stage, withEvents: boolean): Generator<ScriptStep> {
  let events: ScriptEvent[] = [];
  let output: string[] = [];
  const record = (event: CharacterEvent) => {
    const line = lineOf(event);
    if (line !== undefined) output.push(line);
    events.push(event);
  };
  const stops = new Map(stage.party.map((character) => [character, character.onAny(record)]));
  const scene: Scene = {
    stage,
    join(character, name) {
      stage.add(character, name);
      stops.set(character, character.onAny(record));
    },
    leave(character, name) {
      stage.remove(name);
      stops.get(character)?.();
      stops.delete(character);
    },
    print: (line) => output.push(line),
    report: (event) => withEvents && events.push(Object.freeze(event())),
  };

  const known = commands();
  try {
    for (const statement of readScript(script)) {
      perform(statement, known, scene);
      const step = { line: statement.line, events: Object.freeze(events), output: Object.freeze(output) };
      events = [];
      output = [];
      yield Object.freeze(step);
    }
  } finally {
    for (const stop of stops.values()) stop();
  }
}

function perform(statement: Statement, known: Record<string, Command>, scene: Scene): void {
  try {
    const word = statement.word.toLowerCase();
    if (!Object.hasOwn(known, word)) throw unknown("command", statement.word, Object.keys(known));
    checkFields(statement, word, known[word]);
    known[word].run(scene, statement.fields);
  } catch (error) {
    if (!isRpgError(error)) throw error;
    const { line } = statement;
    throw new RpgError(error.code, `Line ${line}: ${error.message}`, { line, cause: error });
  }
}

function checkFields({ text, fields }: Statement, word: string, { forms }: Command): void {
  // The shortest form that has room for the fields.
  const form = forms.find((labels) => labels.length >= fields.length);
  const missing = form?.find((_, index) => !fields[index]);
  if (form && !missing) return;
  const usage = forms.map((labels) => quote(`${word} ${labels.join("|")}`.trim())).join(" or ");
  if (missing) throw new RpgError("bad-command", `${missing} is missing in ${quote(text)}. Write ${usage}.`);
  throw new RpgError("bad-command", `Too many fields in ${quote(text)}. Write ${usage}.`);
}
