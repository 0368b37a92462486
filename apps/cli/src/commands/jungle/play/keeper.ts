import { existsSync, readFileSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type Game, type GameRecord, type Move, saveRecord } from "@jungle/rules";
import { InputError, messageOf } from "../../../errors.js";
import { tell } from "../../../io/output.js";
import { writeText } from "../../../io/write-text.js";

/** Saves the game, and sees to it that leaving loses neither the game nor a file. */
export class Keeper {
  readonly record: GameRecord;
  /** The options that bring back the same opponent and display. */
  readonly #flags: readonly string[];
  /** The moves that the record's comments were written about. */
  readonly #commented: readonly Move[];
  #file: string | undefined;
  /** What that file held when it was last read or written. */
  #bytes: string | undefined;
  #saved: { readonly text: string; readonly history: readonly Move[] };

  constructor(record: GameRecord, file: string | undefined, flags: readonly string[]) {
    this.record = record;
    this.#file = file;
    this.#bytes = bytesOf(file);
    this.#flags = flags;
    this.#commented = record.game.history;
    this.#saved = { text: this.#text(), history: record.game.history };
  }

  /** Saves to `file`, or else to the game's own file or a new one. Only `force` replaces any other. */
  save(file = this.#file ?? freshName(""), force = false): string {
    const isOwn = this.#file !== undefined && resolve(file) === resolve(this.#file);
    if (!force && existsSync(file) && !(isOwn && this.#isFileUntouched())) {
      const cause = isOwn ? "was changed by another program" : "already exists";
      throw new InputError(`${file} ${cause}. To replace it, type: save! ${file}`);
    }
    const text = this.#text();
    writeText(file, text);
    this.#file = file;
    this.#bytes = bytesOf(file);
    this.#saved = { text, history: this.record.game.history };
    return file;
  }

  /** Saves what would be lost, and says how to resume. A finished game that never had a file is let go. */
  leave(): void {
    const { game } = this.record;
    const isUnsaved = this.#text() !== this.#saved.text || !this.#isFileUntouched();
    if (this.#file === undefined && (game.outcome || !isUnsaved)) return;
    if (isUnsaved && !this.#rescue(game)) return;
    const file = shellWord(this.#file as string);
    if (game.outcome) tell(`The game is saved. To go through it: turnkit jungle review ${file}`);
    else
      tell(
        `The game is saved. To resume: ${["turnkit jungle play --resume", file, ...this.#flags].join(" ")}`,
      );
  }

  #rescue(game: Game): boolean {
    // After an undo the game's own file holds moves that this line lacks, so it is left as it is.
    const extendsFile = sharedPlies(game.history, this.#saved.history) === this.#saved.history.length;
    const own = extendsFile && this.#file !== undefined && this.#isFileUntouched() ? [this.#file] : [];
    for (const file of [...own, freshName(""), freshName(tmpdir())]) {
      try {
        this.save(file);
        return true;
      } catch (error) {
        tell(messageOf(error));
      }
    }
    tell(`Copy these lines into a file, and give that to --resume:\n\n${this.#text()}`);
    return false;
  }

  #isFileUntouched(): boolean {
    return bytesOf(this.#file) === this.#bytes;
  }

  #text(): string {
    const { game, comments = {} } = this.record;
    const plies = sharedPlies(game.history, this.#commented);
    const stillTrue = Object.entries(comments).filter(([ply]) => Number(ply) <= plies);
    return saveRecord({ ...this.record, comments: Object.fromEntries(stillTrue) });
  }
}

function sharedPlies(history: readonly Move[], other: readonly Move[]): number {
  const parting = history.findIndex((move, index) => `${move}` !== `${other[index]}`);
  return parting < 0 ? history.length : parting;
}

function bytesOf(file: string | undefined): string | undefined {
  const isFile = file !== undefined && statSync(file, { throwIfNoEntry: false })?.isFile();
  return isFile ? readFileSync(file, "latin1") : undefined;
}

function freshName(folder: string): string {
  for (let number = 1; ; number++) {
    const name = join(folder, `game-${number}.jungle`);
    if (!existsSync(name)) return name;
  }
}

function shellWord(word: string): string {
  if (/^[\p{L}\p{N}_./:-]+$/u.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
