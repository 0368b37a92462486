import { eraseStatus } from "./progress.js";

/** Control characters and text-direction overrides, which could redraw a terminal or disguise a line. */
const UNSAFE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

let isStdoutTaken = false;

/** Makes a name safe to show within one line. The escapes are JSON's. */
export function printable(name: string): string {
  return name.replace(UNSAFE, escaped);
}

/**
 * Writes a result and a line break to stdout. Of the control characters, only breaks and tabs get through.
 * If the reader has seen enough (`| head`), the program ends there, which is no failure.
 */
export function print(text = ""): void {
  if (isStdoutTaken) {
    tell(text);
    return;
  }
  write(process.stdout, text, stop);
  // The error event would wait for the end of a synchronous loop, however long.
  if (process.stdout.errored) stop(process.stdout.errored);
}

/** For the rest of the run, once stdout holds a file of its own. */
export function sendResultsToStderr(): void {
  isStdoutTaken = true;
}

/** Like `print`, for what goes before a failure's message. That is still told if the reader has left. */
export function printBeforeFailing(text: string): void {
  process.stdout.off("error", stop);
  write(process.stdout, text, ignore);
}

/** Writes a value to stdout as one line of JSON. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

/** Like `print`, to stderr: for messages. If nobody hears them, the work and its exit code stay the same. */
export function tell(message: string): void {
  write(process.stderr, message, ignore);
}

/** Tells each of a library's warnings. `where` is the start of a sentence, such as `line 3: `. */
export function warn(warnings: readonly string[], where = ""): void {
  for (const warning of warnings) tell(printable(`turnkit: ${where}Warning: ${warning}`));
}

function write(stream: NodeJS.WriteStream, text: string, onError: (error: Error) => void): void {
  eraseStatus();
  if (!stream.listeners("error").includes(onError)) stream.on("error", onError);
  stream.write(`${text.replace(UNSAFE, (found) => ("\n\t".includes(found) ? found : escaped(found)))}\n`);
}

function ignore(): void {}

function stop(error: NodeJS.ErrnoException): never {
  // On Windows, Node 20 reports a closed pipe as EOF.
  if (error.code === "EPIPE" || error.code === "EOF") process.exit();
  tell(`turnkit: Cannot write the output: ${error.message}.`);
  process.exit(1);
}
