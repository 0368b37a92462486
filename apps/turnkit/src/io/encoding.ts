import { UsageError } from "../errors.js";

/** The option of every command that reads text. `subject` says which of its inputs that is. */
export function encodingOption(subject: string) {
  const help = `The encoding of ${subject}, such as windows-1252 or utf-16le (default: utf-8)`;
  return { encoding: { value: "NAME", help } } as const;
}

/** The standard name of what `--encoding` says. */
export function encodingOf({ encoding = "utf-8" }: { encoding?: string | undefined }): string {
  try {
    return new TextDecoder(encoding).encoding;
  } catch {
    const examples = "utf-8, utf-16le, windows-1252, windows-1251, gb18030, big5 or shift_jis";
    throw new UsageError(`--encoding takes a name such as ${examples}, not "${encoding}".`);
  }
}

/** What to do about bytes that do not fit. */
export const NAME_THE_ENCODING =
  'Name its encoding with --encoding NAME, such as windows-1252 or utf-16le, or save it again as UTF-8 (in Excel, "CSV UTF-8").';

/** The start of a message about such bytes. */
export const isNotText = (name: string, encoding: string): string =>
  `${name} is not text in ${encoding.toUpperCase()}.`;
