import { parseArgs } from "node:util";
import type { Command, Option, Options, Values } from "./command.js";
import { UsageError } from "./errors.js";

type Request = "help" | "version" | { options: Values<Options>; args: string[] };

/** Options by name, as `run` got them. */
export type Given = Readonly<Record<string, string | number | boolean | undefined>>;

const takesValue = (option: Option) => option.value !== undefined || option.choices !== undefined;

/** Reads a command line against a command's definition. */
export function parseArguments(command: Command, argv: string[]): Request {
  const known = command.options ?? {};
  const values: Record<string, unknown> = {};
  for (const [name, option] of Object.entries(known)) {
    values[name] = option.multiple ? [] : takesValue(option) ? undefined : false;
  }

  const tokens = tokenize(command, argv);
  const given = tokens.filter((token) => token.kind === "option");
  // Whole words only: parseArgs takes "-depth" for five short options, the last of which is -h.
  if (given.some(({ name, index }) => name === "help" || /^--?h(elp)?$/.test(argv[index]))) return "help";
  if (given.some(({ name }) => name === "version")) return "version";

  for (const { name, index, value, inlineValue } of given) {
    if (!Object.hasOwn(known, name)) throw unknownOption(argv[index].split("=")[0], known);
    const read = readValue(name, known[name], inlineValue === false ? argv[index + 1] : value, inlineValue);
    const earlier = values[name];
    if (!takesValue(known[name])) values[name] = true;
    else if (Array.isArray(earlier)) earlier.push(read);
    else if (earlier === undefined) values[name] = read;
    else throw new UsageError(`--${name} is given twice.`);
  }

  const args = tokens.filter((token) => token.kind === "positional").map(({ index }) => argv[index]);
  checkCount(command, args);
  return { options: values as Values<Options>, args };
}

/** The reverse: a command of this program, to be pasted into a shell. Options that were not given are left out. */
export function commandLine(words: readonly string[], options: Given = {}): string {
  const flags = Object.entries(options).flatMap(([name, value]) =>
    value === undefined || value === false ? [] : value === true ? `--${name}` : [`--${name}`, `${value}`],
  );
  return ["turnkit", ...words, ...flags].map(shellWord).join(" ");
}

function shellWord(word: string): string {
  if (/^[\p{L}\p{N}_./:-]+$/u.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

function tokenize({ options = {}, dashedArgs }: Command, argv: string[]) {
  // parseArgs would split "-5" into short options. It sees a stand-in, and callers read the original by index.
  const isDashed = (word: string) => (dashedArgs ? /^-(?!h$)[^-]|^--[^a-z]/ : /^-[\d.]/).test(word);
  const withValues = Object.keys(options).filter((name) => takesValue(options[name]));
  return parseArgs({
    args: argv.map((word) => (isDashed(word) ? "argument" : word)),
    options: Object.fromEntries(withValues.map((name) => [name, { type: "string" as const }])),
    strict: false,
    tokens: true,
  }).tokens;
}

function unknownOption(word: string, known: Options): UsageError {
  const hint = Object.hasOwn(known, word.slice(1)) ? ` Write it with two dashes: -${word}.` : "";
  return new UsageError(`Unknown option ${word}.${hint}`);
}

function readValue(name: string, option: Option, text: string | undefined, inline?: boolean) {
  if (!takesValue(option)) {
    if (text !== undefined) throw new UsageError(`--${name} takes no value.`);
    return undefined;
  }
  if (text === undefined || (!inline && text.startsWith("--")))
    throw new UsageError(`--${name} needs a value.`);
  if (!option.choices) return option.read ? option.read(text, `--${name}`) : text;
  const choice = option.choices.find((candidate) => candidate.toLowerCase() === text.toLowerCase());
  if (choice === undefined)
    throw new UsageError(`--${name} is one of ${option.choices.join(", ")}, not "${text}".`);
  return choice;
}

function checkCount({ args: expected = [], subcommands }: Command, args: string[]): void {
  const missing = expected[args.length];
  if (missing !== undefined && !missing.startsWith("[")) throw new UsageError(`${missing} is missing.`);
  if (args.length <= expected.length || expected.at(-1)?.includes("...")) return;
  const extra = args[expected.length];
  if (subcommands && expected.length === 0) {
    if (Object.hasOwn(subcommands, extra)) throw new UsageError(`"${extra}" goes before the options.`);
    throw new UsageError(
      `Unknown command "${extra}". The commands are ${Object.keys(subcommands).join(", ")}.`,
    );
  }
  throw new UsageError(`Unexpected argument "${extra}". A value with spaces needs quotes.`);
}
