/** A text, and the encoding that its bytes were taken for. */
export interface Decoded {
  readonly text: string;
  readonly encoding: "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";
}

/**
 * Reads bytes as editors and spreadsheets save text: UTF-8 or UTF-16, with or without a byte-order mark, or
 * else Windows-1252. The mark is dropped. `name` is for messages. Users' files depend on exactly this choice,
 * so it is neither narrowed nor widened.
 */
export function decode(bytes: Uint8Array, name: string): Decoded {
  const announced = announcedEncoding(bytes);
  const encoding = announced ?? "utf-8";
  let decoded: Decoded;
  try {
    decoded = { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), encoding };
  } catch {
    if (announced) throw new Error(`${name} is damaged: it is not valid ${announced.toUpperCase()}.`);
    // Without `stream`, Node 20 decodes as Latin-1, and turns œ, ’ and € into control characters.
    const text = new TextDecoder("windows-1252").decode(bytes, { stream: true });
    decoded = { text, encoding: "windows-1252" };
  }
  if (decoded.text.includes("\0"))
    throw new Error(`${name} is not a text file. Save it as plain text in UTF-8.`);
  return decoded;
}

/** The encoding that a text's first bytes give away, if they do. */
export function announcedEncoding([first, second, third]: Uint8Array): Decoded["encoding"] | undefined {
  if (first === 0xef && second === 0xbb && third === 0xbf) return "utf-8";
  // Without a mark, UTF-16 shows in the zero byte of a first character that is ASCII.
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  return undefined;
}
