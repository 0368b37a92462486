import type { RosterOptions } from "@arena/core";
import type { Values } from "../../command.js";
import { UsageError } from "../../errors.js";
import { encodingOption } from "../../options.js";

/** The options of every command that reads a roster. */
export const ROSTER_OPTIONS = {
  d20: { help: "Take the roster's hit for a bonus on a d20, though it has no ac" },
  column: {
    value: "FIELD=HEADER",
    multiple: true,
    help: "The roster's column for a field, as hp=Stamina; crit= for none",
  },
  ...encodingOption("the roster"),
} as const;

export type RosterFlags = Values<typeof ROSTER_OPTIONS>;

export function rosterOptionsFrom({ d20, column }: RosterFlags): RosterOptions {
  const columns = new Map<string, string>();
  for (const text of column) {
    const [, field] = /^\s*(\w+)\s*=/.exec(text.toLowerCase()) ?? [];
    if (!field) throw new UsageError(`--column takes FIELD=HEADER, such as hp=Stamina, not "${text}".`);
    if (columns.has(field)) throw new UsageError(`--column names ${field} twice.`);
    columns.set(field, text.slice(text.indexOf("=") + 1));
  }
  return { d20: d20 || undefined, columns: Object.fromEntries(columns) };
}
