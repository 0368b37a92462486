// What the options of several commands have in common.
import { UsageError } from "./errors.js";
import { printable, tell } from "./io/output.js";

/** `name` is the option's or the argument's, for the message. */
export function wholeNumber(text: string, name: string, min: number, max = Number.MAX_SAFE_INTEGER): number {
  const value = /^[+-]?\d+$/.test(text) ? Number(text) : Number.NaN;
  if (value >= min && value <= max) return value;
  const bounds = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
  throw new UsageError(`${name} takes a whole number ${bounds}, not "${text}".`);
}

/** An option's `read`, for a whole number within bounds. */
export const wholeNumberIn = (min: number, max?: number) => (text: string, name: string) =>
  wholeNumber(text, name, min, max);

/** Refuses two options that exclude each other. */
export function refuseBoth<Flags>(
  flags: Flags,
  ...names: [keyof Flags & string, keyof Flags & string]
): void {
  if (names.every((name) => flags[name] !== undefined && flags[name] !== false))
    throw new UsageError(`Give --${names[0]} or --${names[1]}, not both.`);
}

export const SEED_OPTION = {
  seed: { value: "SEED", read: seedOf, help: "A number or a text; the same seed gives the same result" },
} as const;

function seedOf(text: string): string {
  // An unset shell variable would otherwise give the same fight every time.
  if (text === "") throw new UsageError("--seed needs a value.");
  return text;
}

/** For a run without `--seed`. It is short enough to type again. */
export const newSeed = (): string => String(Math.floor(Math.random() * 1e9));

export function tellSeed(seed: string): void {
  tell(`Seed: ${printable(seed)}`);
}

/** The option of every command that reads text. `subject` says which of its inputs that is. */
export function encodingOption(subject: string) {
  const help = `The encoding of ${subject}, such as windows-1252 or utf-16le (default: utf-8)`;
  return { encoding: { value: "NAME", read: standardEncoding, help } } as const;
}

function standardEncoding(name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    const examples = "utf-8, utf-16le, windows-1252, windows-1251, gb18030, big5 or shift_jis";
    throw new UsageError(`--encoding takes a name such as ${examples}, not "${name}".`);
  }
}

/** The option of every command that saves. */
export const FORCE_OPTION = {
  force: { help: "Let the save replace a file that this run did not read or write" },
} as const;
