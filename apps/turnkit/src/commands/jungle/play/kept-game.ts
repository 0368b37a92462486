import { isDeepStrictEqual } from "node:util";
import { type Game, type GameRecord, type Move, type Outcome, saveRecord } from "@jungle/rules";
import { commandLine, type Given } from "../../../arguments.js";
import { InputError } from "../../../errors.js";
import { Autosave } from "../../../io/autosave.js";
import { SaveFile } from "../../../io/save-file.js";
import { isPlainFile } from "../../../io/write-text.js";

/** Where a game that is not new came from. */
interface Resumed {
  /** The record as it was read, before any flag changed its players. */
  readonly stored: GameRecord;
  /** Its file, unless that is a pipe or holds other games too. */
  readonly file: SaveFile | undefined;
}

/** The file that was resumed or last named in `save`, and what it held then. */
interface Chosen {
  readonly file: SaveFile;
  readonly bytes: Buffer | undefined;
  readonly history: readonly Move[];
  readonly outcome: Outcome | undefined;
}

/** A game that is saved after every change: to the person's file, unless that would erase its moves or its ending. */
export class KeptGame {
  /** It may be replaced by another record of the same game. */
  record: GameRecord;
  /** The moves that the game was opened with, which the record's comments are about. */
  readonly #opened: readonly Move[];
  readonly #autosave: Autosave;
  #chosen: Chosen | undefined;
  /** Whether the game has ever had a file of the person's, and so is worth keeping once it is over. */
  #isWanted: boolean;

  constructor(record: GameRecord, resumed?: Resumed) {
    this.record = record;
    this.#opened = record.game.history;
    this.#chosen = resumed?.file && chosenNow(resumed.file, record.game);
    this.#isWanted = resumed !== undefined;
    const text = saveRecord(resumed?.stored ?? record);
    this.#autosave = new Autosave({ noun: "game", extension: ".jungle" }, text, resumed?.file);
  }

  update(): void {
    const { game } = this.record;
    if (!this.#isWanted && game.history.length === 0 && !game.outcome) this.#autosave.discard(this.#text());
    else this.#autosave.keep(this.#text(), { spareOnly: this.#hasLeftChosen });
  }

  /** Saves to `path`, or else to the game's own file, and gives the file's name. */
  saveAs(path: string | undefined, force: boolean): string {
    const text = this.#text();
    const former = this.#chosen;
    const { spare } = this.#autosave;
    const ended = former?.outcome && this.#hasLeftChosen && !force ? former.file : undefined;
    const own = [ended ? undefined : former?.file, spare].find((file) => file?.isAt(path ?? file.path));
    const file = own ?? (path === undefined ? this.#autosave.newFile("", text) : new SaveFile(path));
    const advice = `Choose another file, or type: save! ${file.path}`;
    if (ended?.isAt(file.path))
      throw new InputError(`${file.path} holds the game's ending, which saving would erase. ${advice}`);
    file.write(text, { force, advice });
    if (!isPlainFile(file.path)) return file.path;

    this.#chosen = chosenNow(file, this.record.game);
    this.#isWanted = true;
    this.#autosave.choose(file, text);
    // As with "Save as" anywhere, the moves since the last save belong to the new file alone.
    if (former?.bytes && former.file !== file) former.file.restore(former.bytes);
    return file.path;
  }

  /** Says where the game is. `repeated` are options for the command that resumes it. */
  leave(repeated: Given): void {
    const { outcome } = this.record.game;
    if (outcome && !this.#isWanted) this.#autosave.discard(this.#text());
    // Another program may have changed the file since the last move.
    else this.update();
    this.#autosave.tellPlace(this.#text(), ({ path, encoding }) => {
      const named = { encoding: encoding !== "utf-8" && encoding };
      return outcome
        ? `To go through it: ${commandLine(["jungle", "review", path], named)}`
        : `To resume: ${commandLine(["jungle", "play"], { resume: path, ...named, ...repeated })}`;
    });
  }

  /** Whether the game lacks a move of the chosen file, or the ending that it stores. */
  get #hasLeftChosen(): boolean {
    if (!this.#chosen) return false;
    const { history, outcome } = this.record.game;
    const { history: storedMoves, outcome: ending } = this.#chosen;
    if (sharedPlies(history, storedMoves) < storedMoves.length) return true;
    return (
      ending !== undefined && !(history.length === storedMoves.length && isDeepStrictEqual(outcome, ending))
    );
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

function chosenNow(file: SaveFile, { history, outcome }: Game): Chosen {
  return { file, bytes: file.bytes, history, outcome };
}

function sharedPlies(history: readonly Move[], other: readonly Move[]): number {
  const parting = history.findIndex((move, index) => `${move}` !== `${other[index]}`);
  return parting < 0 ? history.length : parting;
}
