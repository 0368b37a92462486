import { InputError } from "../errors.js";

/**
 * Reads bytes as editors and spreadsheets save text: UTF-8 or UTF-16, with or without a byte-order mark, or
 * else Windows-1252. The mark is dropped. `name` is for messages.
 */
export function decode(bytes: Uint8Array, name: string): string {
  const encoding = announcedEncoding(bytes);
  const text = encoding ? strictly(encoding, bytes) : (strictly("utf-8", bytes) ?? windows1252(bytes));
  if (text === undefined)
    throw new InputError(`${name} is damaged: it is not valid ${encoding?.toUpperCase()}.`);
  if (text.includes("\0"))
    throw new InputError(`${name} is not a text file. Save it as plain text in UTF-8.`);
  return text;
}

/** The encoding that a text's first bytes give away, if they do. */
export function announcedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xef && second === 0xbb && third === 0xbf) return "utf-8";
  // Without a mark, UTF-16 shows in the zero byte of a first character that is ASCII.
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  return undefined;
}

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function windows1252(bytes: Uint8Array): string {
  // Without `stream`, Node 20 decodes as Latin-1, and turns œ, ’ and € into control characters.
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}
