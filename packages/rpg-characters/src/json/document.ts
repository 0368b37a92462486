import { type GenericSchema, type InferOutput, safeParse } from "valibot";
import { invalid, isRecord, requireShort } from "../errors/require.js";
import { type FileFault, RpgError, type RpgErrorCode } from "../errors/rpg-error.js";
import { quote } from "../text/wording.js";
import { describeIssue } from "./describe-issue.js";
import { type Path, type Place, scanJson } from "./scan-json.js";

/** A message lists this many faults, and only those get a suggested spelling, which takes a search. */
const MAX_FAULTS_IN_MESSAGE = 100;

export interface Format {
  /** What to call the file in a message. */
  readonly noun: string;
  readonly code: RpgErrorCode;
  readonly maxLength: number;
  readonly version: number;
}

interface Fault {
  readonly path: Path;
  readonly message: string;
  /** Where the path alone cannot tell. */
  readonly place?: Place;
  readonly suggestion?: (() => string) | undefined;
}

/** A JSON file being checked. It gathers faults, so that all of them are reported at once. */
export class Document {
  /** As parsed, and not yet checked. */
  readonly data: Record<string, unknown>;
  readonly #text: string;
  readonly #format: Format;
  readonly #faults: Fault[] = [];

  /** Throws at once for what leaves nothing else to check. */
  constructor(text: string, format: Format) {
    if (typeof text !== "string") throw invalid(`The ${format.noun}`, "JSON text", text);
    this.#text = requireShort(text, format.maxLength, `The ${format.noun}`).replace(/^\uFEFF/, "");
    this.#format = format;

    const broken = scanJson(this.#text, (path, place, isRepeated) => {
      if (isRepeated) this.#faults.push({ path: path(), message: "This key is given twice.", place });
    });
    if (broken) this.#faults.push({ path: [], ...broken });
    const data: unknown = broken ? {} : JSON.parse(this.#text);
    if (!isRecord(data)) this.add([], `Expected an object, not ${quote(data)}.`);
    if (broken || !isRecord(data)) this.throwIfFaulty();
    this.data = data as Record<string, unknown>;
  }

  add(path: Path, message: string, suggestion?: () => string): void {
    this.#faults.push({ path, message, suggestion });
  }

  /** Checks the version, then the shape. Throws with every fault, those added before included. */
  parse<Schema extends GenericSchema>(schema: Schema): InferOutput<Schema> {
    const { version } = this.data;
    const { noun, version: newest } = this.#format;
    if (Number.isInteger(version) && Number(version) > newest) {
      const advice = `this release of @rpg/characters reads up to version ${newest}. Upgrade the package.`;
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
    if (faults.length > 1) lines.unshift(heading ?? `The ${this.#format.noun} has ${faults.length} faults.`);
    throw new RpgError(code, lines.join("\n  "), { faults });
  }

  /** The faults in the file's order, each with its line. */
  #located(): FileFault[] {
    // A key that is missing has no place of its own, so it takes its object's.
    const candidates = (path: Path) => [pathText(path), pathText(path.slice(0, -1))];
    const wanted = new Set(this.#faults.flatMap(({ path }) => candidates(path)));
    const places = new Map<string, Place>();
    scanJson(this.#text, (path, place) => {
      const key = pathText(path());
      if (wanted.has(key)) places.set(key, place);
    });
    const placeOf = (path: Path) => {
      const [own, parent] = candidates(path).map((key) => places.get(key) ?? { offset: 0, line: 1 });
      return own.offset > parent.offset ? own : parent;
    };
    return this.#faults
      .map((fault) => ({ ...fault, place: fault.place ?? placeOf(fault.path) }))
      .sort((a, b) => a.place.offset - b.place.offset)
      .map(({ path, place, message, suggestion }, index) => {
        const advice = suggestion && index < MAX_FAULTS_IN_MESSAGE ? suggestion() : "";
        return Object.freeze({ path: pathText(path), line: place.line, message: message + advice });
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
