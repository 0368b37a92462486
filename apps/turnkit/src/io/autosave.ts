import { tmpdir } from "node:os";
import { messageOf } from "../errors.js";
import { tell } from "./output.js";
import { SaveFile } from "./save-file.js";

/** What is being played. */
interface Kind {
  /** `game` gives messages on "the game", and spare files named `game-1`, `game-2` and so on. */
  readonly noun: string;
  readonly extension: string;
}

/**
 * Keeps what is being played on disk after every change, so that however the program ends there is nothing to rescue.
 * It goes to the file that the person chose. Without one, or where that refuses it, it goes to a spare file, which is
 * removed as soon as it is of no use.
 */
export class Autosave {
  readonly #kind: Kind;
  #chosen: SaveFile | undefined;
  #spare: SaveFile | undefined;
  /** What was last kept, and where. */
  #latest: { readonly text: string; readonly file: SaveFile | undefined };
  readonly #toldFailures = new Set<string>();

  /** `text` is what need not be saved: it is in the chosen file already, or nothing has been played. */
  constructor(kind: Kind, text: string, chosen?: SaveFile) {
    this.#kind = kind;
    this.#chosen = chosen;
    this.#latest = { text, file: chosen };
  }

  get spare(): SaveFile | undefined {
    return this.#spare;
  }

  /** Saves whatever has changed, to the first place that takes it. A failure is told, and play goes on. */
  keep(text: string, { force = false, spareOnly = false } = {}): void {
    if (text === this.#latest.text && this.#latest.file?.isUntouched !== false) return;
    const advice = `The ${this.#kind.noun} goes to another file.`;
    const ways = [
      ...(spareOnly ? [] : [() => this.#chosen?.write(text, { force, advice })]),
      () => this.#spare?.write(text, { advice }),
      () => this.newFile("", text),
      () => this.newFile(tmpdir(), text),
    ];
    for (const write of ways) {
      try {
        const file = write();
        if (!file) continue;
        this.#settleOn(file, text);
        return;
      } catch (error) {
        if (!this.#toldFailures.has(messageOf(error))) tell(messageOf(error));
        this.#toldFailures.add(messageOf(error));
      }
    }
  }

  /** Takes `text` as not worth a spare file, and removes the one that there is. */
  discard(text: string): void {
    this.#settleOn(undefined, text);
  }

  /** Goes on in a file that `text` has just been written to. */
  choose(file: SaveFile, text: string): void {
    if (file === this.#spare) this.#spare = undefined;
    this.#chosen = file;
    this.#settleOn(file, text);
  }

  /** Writes the first numbered file that `folder` does not have. */
  newFile(folder: string, text: string): SaveFile {
    return SaveFile.create(folder, (number) => `${this.#kind.noun}-${number}${this.#kind.extension}`, text);
  }

  /** Says where `text` was kept, with what `next` advises for that file, if anything. If it was kept nowhere, prints it. */
  tellPlace(text: string, next: (file: SaveFile) => string | undefined): void {
    const { noun } = this.#kind;
    const { file } = this.#latest;
    if (text !== this.#latest.text) {
      process.exitCode ||= 1;
      tell(
        `The ${noun} could not be saved. Copy these lines into a file, and give that to --resume:\n\n${text}`,
      );
      return;
    }
    const advice = file && next(file);
    if (advice) tell(`The ${noun} is saved. ${advice}`);
  }

  #settleOn(file: SaveFile | undefined, text: string): void {
    this.#latest = { text, file };
    if (file !== this.#spare) this.#spare?.remove();
    this.#spare = file === this.#chosen ? undefined : file;
  }
}
