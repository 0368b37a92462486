import { closeSync, openSync, readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileError, InputError, UsageError } from "../errors.js";
import { tell } from "./output.js";
import type { Original } from "./read-text.js";
import { isPlainFile, requireWritable, wouldErase, writeText } from "./write-text.js";

interface SaveOptions {
  readonly force?: boolean;
  /** The sentence that ends a refusal. */
  readonly advice?: string;
}

const BYTE_ORDER_MARK = "\ufeff";

/**
 * Where a command saves. Every save of the program goes through here, and keeps one rule: unless it is forced, it
 * never destroys what this run did not read or write. Files are told by their bytes, so neither another name for a
 * file nor a change that another program makes meanwhile gets round that.
 */
export class SaveFile {
  readonly path: string;
  /** What this run read in order to go on with it, or else last wrote here. */
  #known: Buffer | undefined;
  /** Whether the file has held that. */
  #isOwn: boolean;
  #isStream = false;
  #encoding = "utf-8";
  #mark = "";

  /** `original` is the save that this run goes on with, under whatever name it was read. */
  constructor(path: string, original?: Original) {
    if (path === "-" || path === "") throw new UsageError("A save takes the name of a file.");
    this.path = path;
    this.#known = original?.bytes;
    this.#isOwn = this.isUntouched;
    if (!original || !this.#isOwn) return;
    this.#encoding = original.encoding;
    // With the mark, a command that still names the former encoding fails, where it would garble every accent.
    if (original.encoding !== "utf-8" || original.bytes.toString("utf8", 0, 3) === BYTE_ORDER_MARK)
      this.#mark = BYTE_ORDER_MARK;
  }

  /** Where a resumed game goes on: in its own file, unless that was a pipe or the game is only a part of it. */
  static resumed(path: string, original: Original | undefined): SaveFile | undefined {
    return original && path !== "-" && isPlainFile(path) ? new SaveFile(path, original) : undefined;
  }

  /** Writes the first of the names that `folder` does not have. Creating it claims the name from any other run. */
  static create(folder: string, nameOf: (number: number) => string, text: string): SaveFile {
    for (let number = 1; ; number++) {
      const path = join(folder, nameOf(number));
      try {
        closeSync(openSync(path, "wx"));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === "EEXIST") continue;
        throw fileError("write", path, error);
      }
      try {
        return new SaveFile(path).write(text);
      } catch (error) {
        rmSync(path, { force: true });
        throw error;
      }
    }
  }

  /** UTF-8, unless the file was read in another encoding and has not been written since. */
  get encoding(): string {
    return this.#encoding;
  }

  /** What `restore` takes to bring the file back to its present state. */
  get bytes(): Buffer | undefined {
    return this.#known;
  }

  /** Whether the file holds just what this run read or last wrote. What went into a pipe stays as it was written. */
  get isUntouched(): boolean {
    return this.#isStream || (this.#known !== undefined && this.#holds(this.#known));
  }

  isAt(path: string): boolean {
    const [one, other] = [path, this.path].map((name) =>
      isPlainFile(name) ? realpathSync(name) : resolve(name),
    );
    return one === other;
  }

  /** Refuses what `write` would. A command calls it early if its work is long. */
  check({ force = false, advice = "Choose another file, or add --force." }: SaveOptions = {}): void {
    requireWritable(this.path);
    if (force || !wouldErase(this.path) || this.isUntouched) return;
    const cause = this.#isOwn
      ? "was changed by another program."
      : "already exists, and saving would erase all that it holds.";
    throw new InputError(`${this.path} ${cause} ${advice}`);
  }

  /** Writing what the file holds already destroys nothing, so a run can be repeated. */
  write(text: string, options?: SaveOptions): this {
    const bytes = Buffer.from(this.#mark + text);
    if (!this.#holds(bytes)) this.check(options);
    this.#put(bytes);
    if (this.#encoding !== "utf-8") tell(`${this.path} is now in UTF-8: read it without --encoding.`);
    this.#encoding = "utf-8";
    return this;
  }

  /** Puts back earlier `bytes`, unless another program has written since. */
  restore(bytes: Buffer): void {
    if (this.isUntouched && !this.#holds(bytes)) this.#put(bytes);
  }

  /** Deletes the file, unless another program has written to it. */
  remove(): void {
    try {
      if (this.isUntouched) rmSync(this.path);
    } catch {
      // One copy too many does no harm.
    }
  }

  #put(bytes: Buffer): void {
    writeText(this.path, bytes);
    this.#known = bytes;
    this.#isOwn = true;
    this.#isStream = !isPlainFile(this.path);
  }

  #holds(bytes: Buffer): boolean {
    try {
      const { path } = this;
      return isPlainFile(path) && statSync(path).size === bytes.length && readFileSync(path).equals(bytes);
    } catch {
      return false;
    }
  }
}
