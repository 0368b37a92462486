/** The key under which a schema lists its earlier versions, from version 1 on. A schema without it is of version 1. */
export const EARLIER = Symbol("earlier versions");

type Texts = Readonly<Record<string, string>>;

/** What a page's input once was. */
interface EarlierVersion {
  readonly schema: Schema;
  /** Gives the next version's fields: new ones with a value that changes nothing, and any that it writes otherwise. */
  readonly upgrade: (fields: Texts) => Texts;
}

/** A page's input is flat: each field is any text, or one of a few choices. */
export interface Schema {
  readonly [name: string]: "text" | readonly string[];
  readonly [EARLIER]?: readonly EarlierVersion[];
}

/** The input that a schema describes. */
export type Fields<Shape extends Schema> = {
  readonly [Name in keyof Shape & string]: Shape[Name] extends readonly (infer Choice extends string)[]
    ? Choice
    : string;
};

/** Takes a schema's fields from untrusted entries, and ignores any others. Throws for one that is missing or wrong. */
export function readFields<Shape extends Schema>(
  schema: Shape,
  entries: ReadonlyMap<string, unknown>,
): Fields<Shape> {
  const checked = Object.entries(schema).map(([name, kind]) => {
    const value = entries.get(name);
    if (typeof value !== "string") throw new Error(`Its field "${name}" is missing.`);
    if (kind !== "text" && !kind.includes(value)) {
      throw new Error(`Its field "${name}" must be one of ${kind.join(", ")}.`);
    }
    return [name, value];
  });
  return Object.fromEntries(checked);
}

/** The version in which a schema's fields are written. */
export const versionOf = (schema: Schema | undefined): number => (schema?.[EARLIER]?.length ?? 0) + 1;

/** Like `readFields`, for entries that were written in any `version` so far. */
export function readVersion<Shape extends Schema>(
  schema: Shape,
  entries: ReadonlyMap<string, unknown>,
  version: number,
): Fields<Shape> {
  requireVersion(version, versionOf(schema));
  const since = schema[EARLIER]?.slice(version - 1) ?? [];
  return upgraded(schema, readFields(since[0]?.schema ?? schema, entries), since);
}

/** Takes fields through the upgrades of these earlier versions, by default all of them, and checks the result. */
export function upgraded<Shape extends Schema>(
  schema: Shape,
  fields: Texts,
  since = schema[EARLIER] ?? [],
): Fields<Shape> {
  const latest = since.reduce((before, { upgrade }) => upgrade(before), fields);
  return readFields(schema, new Map(Object.entries(latest)));
}

function requireVersion(version: number, newest: number): void {
  if (!Number.isSafeInteger(version) || version < 1) {
    throw new Error("It has no format version, so it is damaged or was cut short.");
  }
  if (version > newest) {
    throw new Error(
      `It comes from a newer playground: its format is version ${version}, and this one reads version ${newest}.`,
    );
  }
}
