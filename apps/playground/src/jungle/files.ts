import { MAX_RECORD_LENGTH } from "./match.js";

const MAX_BYTES = 4 * MAX_RECORD_LENGTH;

/** A file's text, from UTF-8, UTF-16 with its mark, or Windows-1252. Rejects a file too large to be a record. */
export async function readTextFile(file: Blob): Promise<string> {
  if (file.size > MAX_BYTES)
    throw new Error("The file is too large to be a record that the playground takes.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Has the browser save a text as a file. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the address only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
