import { existsSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "../../../errors.js";
import { writeText } from "../../../io/write-text.js";

/** A file that holds the game. It is written again only as long as no other program has changed it. */
export class GameFile {
  readonly path: string;
  /** What it held when it was last read or written. */
  #bytes: string | undefined;

  constructor(path: string) {
    this.path = path;
    this.#bytes = this.#read();
  }

  /** The first `game-N.jungle` that `folder` does not have. */
  static newIn(folder: string): GameFile {
    for (let number = 1; ; number++) {
      const path = join(folder, `game-${number}.jungle`);
      if (!existsSync(path)) return new GameFile(path);
    }
  }

  get isUntouched(): boolean {
    return this.#read() === this.#bytes;
  }

  isAt(path: string): boolean {
    return resolve(path) === resolve(this.path);
  }

  write(text: string): void {
    if (this.#wasChanged()) throw new InputError(`${this.path} was changed by another program.`);
    writeText(this.path, text);
    this.#bytes = Buffer.from(text).toString("latin1");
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
