import { type GenericSchema, type InferOutput, safeParse } from "valibot";
import { invalid, isRecord, requireAtMost } from "../require.js";
import { type FileFault, RpgError, type RpgErrorCode } from "../rpg-error.js";
import { counted, quote } from "../text.js";
import { describeIssue } from "./describe-issue.js";
import { type Path, scanJson } from "./scan-json.js";

const MAX_FAULTS_IN_MESSAGE = 100;

export interface Format {
  /** What to call the file in a message. */
  readonly noun: string;
  readonly code: RpgErrorCode;
  readonly maxLength: number;
  readonly version: number;
}

/** A JSON file being checked. It gathers faults, so that all of them are reported at once. */
export class Document {
  /** As parsed, and not yet checked. */
  readonly data: Record<string, unknown>;
  readonly #text: string;
  readonly #format: Format;
  readonly #faults: { path: Path; message: string; offset?: number }[] = [];

  /** Throws at once for what leaves nothing else to check. */
  constructor(text: string, format: Format) {
    if (typeof text !== "string") throw invalid(`The ${format.noun}`, "JSON text", text);
    requireAtMost(text.length, format.maxLength, `characters in the ${format.noun}`);
    this.#text = text.replace(/^\uFEFF/, "");
    this.#format = format;

    const broken = scanJson(this.#text, (path, offset, repeated) => {
      if (repeated) this.#faults.push({ path: [...path], message: "This key is given twice.", offset });
    });
    if (broken) this.#faults.push({ path: [], ...broken });
    const data: unknown = broken ? {} : JSON.parse(this.#text);
    if (!isRecord(data)) this.add([], `Expected an object, not ${quote(data)}.`);
    if (broken || !isRecord(data)) this.throwIfFaulty();
    this.data = data as Record<string, unknown>;
  }

  add(path: Path, message: string): void {
    this.#faults.push({ path, message });
  }

  /** Checks the version, then the shape. Throws with every fault, those added before included. */
  parse<Schema extends GenericSchema>(schema: Schema): InferOutput<Schema> {
    const { version } = this.data;
    const { noun, version: newest } = this.#format;
    if (Number.isInteger(version) && Number(version) > newest) {
      const advice = `this release of @rpg/characters reads version ${newest}. Upgrade it.`;
      throw new RpgError("newer-version", `The ${noun} has version ${version}, and ${advice}`);
    }
    const { issues = [], output } = safeParse(schema, this.data);
    // A place that already has a fault gets no second one from the schema.
    const faulty = new Set(this.#faults.map(({ path }) => pathText(path)));
    for (const issue of issues) {
      const path = issue.path?.map(({ key }) => key as string | number) ?? [];
      if (!faulty.has(pathText(path))) this.add(path, describeIssue(issue));
      faulty.add(pathText(path));
    }
    this.throwIfFaulty();
    return output;
  }

  /** `heading` comes before a list of several faults. */
  throwIfFaulty(code = this.#format.code, heading?: string): void {
    if (this.#faults.length === 0) return;
    const faults = this.#located();
    const lines = faults
      .slice(0, MAX_FAULTS_IN_MESSAGE)
      .map(({ line, path, message }) => `Line ${line}${path && `, ${path}`}: ${message}`);
    if (faults.length > lines.length) lines.push(`And ${faults.length - lines.length} more.`);
    if (faults.length > 1)
      lines.unshift(heading ?? `The ${this.#format.noun} has ${counted(faults.length, "fault")}.`);
    throw new RpgError(code, lines.join("\n  "), { faults });
  }

  #located(): FileFault[] {
    const offsets = new Map<string, number>();
    for (const { path } of this.#faults) offsets.set(pathText(path), -1).set(pathText(path.slice(0, -1)), -1);
    scanJson(this.#text, (path, offset) => {
      if (offsets.has(pathText(path))) offsets.set(pathText(path), offset);
    });
    // A key that is missing has no place of its own, so it takes its object's.
    const find = (path: Path) =>
      Math.max(...[path, path.slice(0, -1)].map((p) => offsets.get(pathText(p)) ?? 0));

    const breaks = this.#text.matchAll(/\r\n?|\n/g);
    let [line, nextBreak] = [1, breaks.next()];
    return this.#faults
      .map(({ path, message, offset = find(path) }) => ({ path, message, offset }))
      .sort((a, b) => a.offset - b.offset)
      .map(({ path, message, offset }) => {
        for (; !nextBreak.done && nextBreak.value.index < offset; nextBreak = breaks.next()) line++;
        return Object.freeze({ path: pathText(path), line, message });
      });
  }
}

/** `abilities[2].power`. */
export function pathText(path: Path): string {
  const step = (key: string | number, index: number) =>
    typeof key === "string" && /^[$\p{L}]{1,60}$/u.test(key)
      ? `${index > 0 ? "." : ""}${key}`
      : `[${quote(key)}]`;
  return path.map(step).join("");
}
