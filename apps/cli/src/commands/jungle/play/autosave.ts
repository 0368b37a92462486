import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { type Game, type GameRecord, type Move, saveRecord } from "@jungle/rules";
import { InputError, messageOf } from "../../../errors.js";
import { tell } from "../../../io/output.js";
import { isPlainFile, writeText } from "../../../io/write-text.js";
import { GameFile } from "../game-file.js";
import { requireNoCollection } from "../record-file.js";

/** Where a game that is not new came from. */
interface Resumed {
  /** The record as it was read, before any flag changed its players. */
  readonly stored: GameRecord;
  /** Its file, unless that holds other games too. */
  readonly path: string | undefined;
}

/**
 * Keeps the game on disk after every change, so that however the program ends there is nothing to rescue.
 * It goes to the file that the person chose. Without one, or where that would erase moves, it goes to a spare
 * file, which is removed as soon as it is of no use.
 */
export class Autosave {
  /** It may be replaced by another record of the same game. */
  record: GameRecord;
  /** The moves that the game was opened with, which the record's comments are about. */
  readonly #opened: readonly Move[];
  /** The file that was resumed or last named in `save`, and the moves that it held then. */
  #chosen: { readonly file: GameFile; readonly history: readonly Move[] } | undefined;
  #spare: GameFile | undefined;
  /** Whether the game has ever had a file of the person's, and so is worth keeping once it is over. */
  #isWanted: boolean;
  /** What was last saved, and where. */
  #latest: { readonly text: string; readonly file: GameFile | undefined };
  readonly #toldFailures = new Set<string>();

  constructor(record: GameRecord, resumed?: Resumed) {
    const { history } = record.game;
    this.record = record;
    this.#opened = history;
    if (resumed?.path !== undefined && isPlainFile(resumed.path))
      this.#chosen = { file: new GameFile(resumed.path), history };
    this.#isWanted = resumed !== undefined;
    this.#latest = { text: saveRecord(resumed?.stored ?? record), file: this.#chosen?.file };
  }

  /** Saves whatever has changed, to the first place that takes it. A failure is told, and play goes on. */
  update(): void {
    const text = this.#text();
    if (text === this.#latest.text && this.#latest.file?.isUntouched !== false) return;
    if (!this.#isWanted && isUnplayed(this.record.game)) {
      this.#settleOn(undefined, text);
      return;
    }
    for (const write of this.#ways(text)) {
      try {
        this.#settleOn(write(), text);
        return;
      } catch (error) {
        if (!this.#toldFailures.has(messageOf(error))) tell(messageOf(error));
        this.#toldFailures.add(messageOf(error));
      }
    }
  }

  /** Saves to `path`, or else to the game's own file, and gives its name. Only `force` replaces any other. */
  saveAs(path: string | undefined, force: boolean): string {
    const text = this.#text();
    if (path === undefined && !this.#chosen) this.#spare ??= GameFile.create("", text);
    const target = path ?? ((this.#chosen?.file ?? this.#spare) as GameFile).path;
    const own = [this.#chosen?.file, this.#spare].find((file) => file?.isAt(target));
    requireNoCollection(target);
    if (!force && existsSync(target) && !own?.isUntouched) {
      const cause = own ? "was changed by another program" : "already exists";
      throw new InputError(`${target} ${cause}. To replace it, type: save! ${target}`);
    }
    writeText(target, text);
    if (!isPlainFile(target)) return target;
    if (this.#spare?.isAt(target)) this.#spare = undefined;
    const former = this.#chosen?.file;
    this.#chosen = { file: new GameFile(target), history: this.record.game.history };
    this.#isWanted = true;
    this.#settleOn(this.#chosen.file, text);
    // As with "Save as" anywhere, the moves since the last save belong to the new file alone.
    if (former && !former.isAt(target)) former.revert();
    return target;
  }

  /** Says where the game is. `flags` are for the command that resumes it. */
  leave(flags: readonly string[]): void {
    // Another program may have changed the file since the last move.
    this.update();
    const { outcome } = this.record.game;
    const { file, text } = this.#latest;
    if (outcome && !this.#isWanted) this.#spare?.remove();
    else if (text !== this.#text()) {
      process.exitCode ||= 1;
      tell(
        `The game could not be saved. Copy these lines into a file, and give that to --resume:\n\n${this.#text()}`,
      );
    } else if (file && outcome) {
      tell(`The game is saved. To go through it: turnkit jungle review ${shellWord(file.path)}`);
    } else if (file) {
      const words = [file.path, ...flags].map(shellWord);
      tell(`The game is saved. To resume: turnkit jungle play --resume ${words.join(" ")}`);
    }
  }

  *#ways(text: string): Generator<() => GameFile> {
    const [chosen, spare] = [this.#chosen, this.#spare];
    const extendsChosen =
      chosen && sharedPlies(this.record.game.history, chosen.history) === chosen.history.length;
    if (extendsChosen) yield () => chosen.file.write(text);
    if (spare) yield () => spare.write(text);
    for (const folder of ["", tmpdir()]) yield () => GameFile.create(folder, text);
  }

  #settleOn(file: GameFile | undefined, text: string): void {
    this.#latest = { text, file };
    if (file !== this.#spare) this.#spare?.remove();
    this.#spare = file === this.#chosen?.file ? undefined : file;
  }

  #text(): string {
    const { game, comments = {}, annotations } = this.record;
    // Annotations know which move each comment was about. Without them, one on a move taken back must go.
    if (annotations) return saveRecord(this.record);
    const plies = sharedPlies(game.history, this.#opened);
    const stillTrue = Object.entries(comments).filter(([ply]) => Number(ply) <= plies);
    return saveRecord({ ...this.record, comments: Object.fromEntries(stillTrue) });
  }
}

const isUnplayed = ({ history, outcome }: Game) => history.length === 0 && !outcome;

function sharedPlies(history: readonly Move[], other: readonly Move[]): number {
  const parting = history.findIndex((move, index) => `${move}` !== `${other[index]}`);
  return parting < 0 ? history.length : parting;
}

function shellWord(word: string): string {
  if (/^[\p{L}\p{N}_./:-]+$/u.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
