import { linesOf, MAX_LINE_LENGTH } from "./lines.js";
import { Session } from "./session.js";

const MAX_COMMAND_LENGTH = 20;

interface Search {
  readonly stopper: AbortController;
  readonly isInfinite: boolean;
}

/**
 * Speaks UCI, as Jungle engines have adapted it from chess, until `quit` or the end of `lines`. Commands wait
 * their turn behind a search, but for `stop`, `isready` and `quit`. Words before a command are skipped, and a bad
 * command is answered with `info string error: ...`. Every `go` gets one `bestmove`, which is `(none)` if the game is over or the last
 * `position` was refused. A line has at most ten million characters. `debug`, `register` and `ponderhit` do nothing,
 * and `movestogo 0` means that the time is for the whole game. If the referee plays on past a draw, so does the engine.
 * At the end of its input it finishes a search that has a limit, so a script can be piped in.
 * @param write Takes each line of the answers, without its line break.
 */
export function serveUci(
  lines: AsyncIterable<string> | Iterable<string>,
  write: (line: string) => void,
): Promise<void>;
/** Speaks UCI to a stream of bytes in UTF-8, such as a socket or `process.stdin`. */
export function serveUci(bytes: AsyncIterable<Uint8Array>, write: (line: string) => void): Promise<void>;
export async function serveUci(
  input: AsyncIterable<string | Uint8Array> | Iterable<string>,
  write: (line: string) => void,
): Promise<void> {
  const session = new Session(write);
  /** Those under way or still waiting. */
  const searches = new Set<Search>();
  let queue = Promise.resolve();

  function enqueue(work: () => unknown): void {
    queue = queue.then(work).then(
      () => {},
      (error: Error) => session.complain(error.message),
    );
  }

  function go(words: string[]): void {
    const search = { stopper: new AbortController(), isInfinite: words.includes("infinite") };
    searches.add(search);
    enqueue(() => session.go(words, search.stopper.signal).finally(() => searches.delete(search)));
  }

  function stop(): void {
    for (const { stopper } of searches) stopper.abort();
  }

  /** A line that is too long counts as its command alone: `position` is then refused, and `go` answered. */
  function wordsOf(line: string): string[] {
    if (line.length <= MAX_LINE_LENGTH) return line.trim().split(/\s+/);
    enqueue(() => session.complain(`A line has at most ${MAX_LINE_LENGTH} characters.`));
    return line.trim().slice(0, MAX_COMMAND_LENGTH).split(/\s/, 1);
  }

  const commands: Record<string, (words: string[]) => void> = {
    uci: () => enqueue(() => session.introduce()),
    isready: () =>
      searches.size > 0 ? write("readyok") : enqueue(() => session.engine().then(() => write("readyok"))),
    ucinewgame: () => enqueue(async () => (await session.engine()).reset()),
    setoption: (words) => enqueue(() => session.setOption(words)),
    position: (words) => enqueue(() => session.setup.setPosition(words)),
    go: (words) => go(words.map((word) => word.toLowerCase())),
    stop,
    quit: stop,
    // The protocol has them, and this engine has no more to tell, needs no licence and does not ponder.
    debug: () => {},
    register: () => {},
    ponderhit: () => {},
  };

  try {
    for await (const line of linesOf(input)) {
      const words = wordsOf(line);
      const start = words.findIndex((word) => Object.hasOwn(commands, word.toLowerCase()));
      const [first] = words;
      if (start !== 0 && first !== "")
        enqueue(() => write(`info string Skipped "${first}", which is no command.`));
      if (start < 0) continue;
      const command = words[start].toLowerCase();
      commands[command](words.slice(start + 1));
      if (command === "quit") break;
    }
  } finally {
    // With the input gone, nobody could stop these.
    for (const { stopper, isInfinite } of searches) if (isInfinite) stopper.abort();
    await queue;
    await session.close();
  }
}
