import { closeSync, existsSync, openSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileError, InputError } from "../../errors.js";
import { writeText } from "../../io/write-text.js";

/** A file that holds the game. It is written again only as long as no other program has changed it. */
export class GameFile {
  readonly path: string;
  /** What it held at first, and when it was last written. Each character is a byte. */
  readonly #original: string | undefined;
  #bytes: string | undefined;

  constructor(path: string) {
    this.path = path;
    this.#original = this.#read();
    this.#bytes = this.#original;
  }

  /** Makes the first `game-N.jungle` that `folder` does not have. Creating it claims the name from any other game. */
  static create(folder: string, text: string): GameFile {
    for (let number = 1; ; number++) {
      const path = join(folder, `game-${number}.jungle`);
      try {
        closeSync(openSync(path, "wx"));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === "EEXIST") continue;
        throw fileError("write", path, error);
      }
      const file = new GameFile(path);
      try {
        return file.write(text);
      } catch (error) {
        file.remove();
        throw error;
      }
    }
  }

  get isUntouched(): boolean {
    return this.#read() === this.#bytes;
  }

  isAt(path: string): boolean {
    return resolve(path) === resolve(this.path);
  }

  write(text: string): this {
    if (this.#wasChanged()) throw new InputError(`${this.path} was changed by another program.`);
    writeText(this.path, text);
    this.#bytes = Buffer.from(text).toString("latin1");
    return this;
  }

  /** Puts back what it held at first, once the game has gone to another file. */
  revert(): void {
    if (this.#original === undefined || this.#original === this.#bytes || !this.isUntouched) return;
    writeText(this.path, Buffer.from(this.#original, "latin1"));
  }

  remove(): void {
    try {
      if (this.isUntouched) rmSync(this.path);
    } catch {
      // One copy too many does no harm.
    }
  }

  /** A file that has vanished holds nothing that writing could erase. */
  #wasChanged(): boolean {
    return existsSync(this.path) && !this.isUntouched;
  }

  #read(): string | undefined {
    try {
      return readFileSync(this.path, "latin1");
    } catch {
      return undefined;
    }
  }
}
