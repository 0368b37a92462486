/** Control characters and text-direction overrides, which could redraw a terminal or disguise a line. */
const UNSAFE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Makes a name safe to show within one line. The escapes are JSON's. */
export function printable(name: string): string {
  return name.replace(UNSAFE, escaped);
}

/** Writes a result and a line break to stdout. Of the control characters, only breaks and tabs get through. */
export function print(text = ""): void {
  write(process.stdout, text);
}

/** Writes a value to stdout as one line of JSON. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

/** Like `print`, to stderr: for messages. */
export function tell(message: string): void {
  write(process.stderr, message);
}

function write(stream: NodeJS.WriteStream, text: string): void {
  if (!stream.listeners("error").includes(stop)) stream.on("error", stop);
  stream.write(`${text.replace(UNSAFE, (found) => ("\n\t".includes(found) ? found : escaped(found)))}\n`);
  // The error event would wait for the end of a synchronous loop, however long.
  if (stream.errored) stop(stream.errored);
}

/** A reader that has seen enough (`| head`) is no failure; any other write error is. */
function stop(error: NodeJS.ErrnoException): never {
  if (error.code === "EPIPE") process.exit();
  process.stderr.write(`turnkit: Cannot write the output: ${error.message}.\n`);
  process.exit(1);
}
