import { decode } from "../../../common/src/decode.js";
import { exportRecord, MAX_RECORD_LENGTH, type Match } from "./match.js";

const MAX_BYTES = 4 * MAX_RECORD_LENGTH;

/** Rejects a file that is not text, or too large to be a record. */
export async function readTextFile(file: File): Promise<string> {
  if (file.size > MAX_BYTES)
    throw new Error("The file is too large to be a record that the playground takes.");
  return decode(new Uint8Array(await file.arrayBuffer()), file.name).text;
}

/** Has the browser save a text as a file. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the address only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Has the browser save a game as a file. */
export function downloadRecord(match: Match): void {
  download("game.jungle", exportRecord(match));
}
