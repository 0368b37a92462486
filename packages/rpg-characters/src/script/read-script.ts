/** A line of a script that holds a command. */
export interface Statement {
  /** From 1. */
  readonly line: number;
  /** The line without its comment or outer spaces. */
  readonly text: string;
  readonly word: string;
  readonly fields: readonly string[];
}

/** A `#` that starts a line, or stands alone between spaces. The one in `Orc #2` is part of a name. */
const COMMENT = /^\s*#|\s#(?!\S)/;

/** Reads one line at a time, so that a long script takes no more memory than its text. */
export function* readScript(script: string): Generator<Statement> {
  const lines = /([^\r\n]*)(?:\r\n?|\n|$)/y;
  for (let line = 1; lines.lastIndex < script.length; line++) {
    const [, whole] = lines.exec(script) as RegExpExecArray;
    const comment = whole.search(COMMENT);
    // `trim` also drops a byte-order mark and no-break spaces.
    const text = (comment < 0 ? whole : whole.slice(0, comment)).trim();
    if (text === "") continue;
    const space = text.search(/\s/);
    const fields = space < 0 ? [] : text.slice(space).split("|");
    yield {
      line,
      text,
      word: space < 0 ? text : text.slice(0, space),
      fields: fields.map((field) => field.trim()),
    };
  }
}
