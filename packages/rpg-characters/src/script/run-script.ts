import { traitsOf } from "../battles/traits.js";
import type { Character } from "../character.js";
import type { ContentOptions } from "../content/content.js";
import { MAX_TEXT_LENGTH } from "../errors/limits.js";
import { invalid, requireIterable, requireOptions, requireShort } from "../errors/require.js";
import { RpgError } from "../errors/rpg-error.js";
import { lineOf } from "../text/describe-event.js";
import { quote } from "../text/wording.js";
import type { CharacterEvent } from "../values/events.js";
import { type Command, type CommandContext, commands, type ScriptCommandEvent } from "./commands.js";
import { readScript, type Statement } from "./read-script.js";
import { ScriptNames, unknown } from "./script-names.js";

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
  /** Sentences on what the content says and a script passes over: all that holds only in a battle. */
  readonly warnings: readonly string[];
  /** Plays a command at a time, in place of iterating the run. */
  steps(): Iterable<ScriptStep>;
}

/**
 * Plays a script such as `hero warrior|Aragorn`, a command a line.
 * @throws {@link RpgError} at the call: `invalid-argument`, `limit-exceeded` or `duplicate-name`. When the iteration
 * reaches a faulty line, with its `line`: those, `bad-command`, `bad-number`, `not-finite`, `needs-battle`, `unknown-command`,
 * `unknown-class`, `unknown-character`, `unknown-ability`, `unknown-item`, `unknown-effect` or `unknown-stat`.
 */
export function runScript(script: string, options: ScriptOptions = {}): ScriptRun {
  if (typeof script !== "string") throw invalid("A script", "text", script);
  requireShort(script, MAX_TEXT_LENGTH, "The script");
  const { content, party = [] } = requireOptions(options, "A script's options", ["content", "party"]);
  const names = new ScriptNames(content);
  for (const character of requireIterable(party, "A party")) names.add(character);

  let started = false;
  const start = (withEvents: boolean) => {
    if (started)
      throw new RpgError(
        "invalid-argument",
        "The result of runScript can be read once only. Call runScript again to replay the script.",
      );
    started = true;
    return play(script, names, withEvents);
  };
  return Object.freeze({
    get party() {
      return names.party;
    },
    warnings: Object.freeze(hasBattleRules(content) ? [ONLY_IN_BATTLES] : []),
    steps: () => start(true),
    *[Symbol.iterator]() {
      for (const { output } of start(false)) yield* output;
    },
  });
}

const ONLY_IN_BATTLES =
  "The content's rules, elements and triggers hold only in a battle. A script's blows always land, for the usual damage.";

function hasBattleRules({
  rules = {},
  abilities = {},
  classes = {},
  items = {},
  effects = {},
}: ContentOptions = {}): boolean {
  const actions = Object.values(abilities).map((one) => traitsOf(one));
  const lasting = [
    ...Object.values(classes).map(({ prototype }) => traitsOf(prototype as Character)),
    ...Object.values(items).map((one) => traitsOf(one)),
  ];
  const ofEffects = Object.values(effects).map((one) => traitsOf(one));
  return (
    [rules, ...actions.map((one) => one.rules)].some((set) => Object.keys(set).length > 0) ||
    actions.some(({ element }) => element) ||
    [...lasting, ...ofEffects].some(
      (one) => one.triggers || one.attackElement || one.effectRates || one.forces,
    ) ||
    lasting.some((one) => one.damagePerTurn || one.healPerTurn || one.manaPerTurn) ||
    ofEffects.some(({ until }) => until)
  );
}

function* play(script: string, names: ScriptNames, withEvents: boolean): Generator<ScriptStep> {
  let events: ScriptEvent[] = [];
  let output: string[] = [];
  const record = (event: CharacterEvent) => {
    const line = lineOf(event);
    if (line !== undefined) output.push(line);
    events.push(event);
  };
  const stops = new Map(
    names.party.map((character) => [character, character.onAny(record, { watchOnly: true })]),
  );
  const context: CommandContext = {
    names,
    join(character, name) {
      names.add(character, name);
      stops.set(character, character.onAny(record, { watchOnly: true }));
    },
    leave(character, name) {
      names.remove(name);
      stops.get(character)?.();
      stops.delete(character);
    },
    print: (line) => output.push(line),
    report: (event) => withEvents && events.push(Object.freeze(event())),
  };

  const known = commands();
  try {
    for (const statement of readScript(script)) {
      perform(statement, known, context);
      const step = { line: statement.line, events: Object.freeze(events), output: Object.freeze(output) };
      events = [];
      output = [];
      yield Object.freeze(step);
    }
  } finally {
    for (const stop of stops.values()) stop();
  }
}

function perform(statement: Statement, known: Record<string, Command>, context: CommandContext): void {
  try {
    const word = statement.word.toLowerCase();
    if (!Object.hasOwn(known, word)) throw unknown("command", statement.word, Object.keys(known));
    checkFields(statement, word, known[word]);
    known[word].run(context, statement.fields);
  } catch (error) {
    if (!(error instanceof RpgError)) throw error;
    const { line } = statement;
    throw new RpgError(error.code, `Line ${line}: ${error.message}`, {
      line,
      limit: error.limit,
      formula: error.formula,
      cause: error,
    });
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
