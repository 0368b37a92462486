/**
 * Why a call, a script, a content file or a save was refused.
 *
 * - `invalid-argument`: a wrong type, `NaN`, a value out of range, an unknown option, or what cannot be copied whole.
 * - `limit-exceeded`: an input is too large. See the error's `limit`.
 * - `not-finite`: a content's formula gave `NaN` or an infinity in play. See the error's `formula`.
 * - `needs-battle`: dice, a chance, steps or a whole side, outside a battle.
 * - `unknown-command`, `unknown-class`, `unknown-character`, `unknown-ability`, `unknown-item`, `unknown-effect`,
 *   `unknown-stat`: a script names something that is not there.
 * - `duplicate-name`: two characters of a script, or two entries of content written in code, share a name.
 * - `bad-command`, `bad-number`: a script's line has a field too few or too many, or a malformed number.
 * - `bad-content`, `bad-save`: the file is malformed or impossible. See the error's `faults`.
 * - `newer-version`: a later release wrote the file.
 * - `missing-content`: a save names something that the content lacks. See the error's `faults`.
 * - `unsavable`: a save would lose something.
 */
export type RpgErrorCode =
  | "invalid-argument"
  | "limit-exceeded"
  | "not-finite"
  | "needs-battle"
  | "unknown-command"
  | "unknown-class"
  | "unknown-character"
  | "unknown-ability"
  | "unknown-item"
  | "unknown-effect"
  | "unknown-stat"
  | "duplicate-name"
  | "bad-command"
  | "bad-number"
  | "bad-content"
  | "bad-save"
  | "newer-version"
  | "missing-content"
  | "unsavable";

/** One thing that is wrong in a content file or a save. */
export interface FileFault {
  /** Such as `abilities[2].power`. Empty for the file as a whole. */
  readonly path: string;
  /** From 1. For a missing key, the line of the object that lacks it. */
  readonly line: number;
  readonly message: string;
}

/** Thrown on bad input. The call that throws it has changed nothing; a script keeps its earlier lines' work. */
export class RpgError extends Error {
  override readonly name = "RpgError";
  /** The cause, stable across releases. */
  readonly code: RpgErrorCode;
  /** The line of the script at fault, from 1. */
  readonly line: number | undefined;
  /** For `limit-exceeded`, the most that is allowed. */
  readonly limit: number | undefined;
  /** Everything that is wrong in a content file or a save, in the file's order. Otherwise empty. */
  readonly faults: readonly FileFault[];
  /** The content's formula that gave no finite number, and the name of its class, ability, item or effect. The file's `rules` have no owner. */
  readonly formula: { readonly text: string; readonly owner: string | undefined } | undefined;

  /**
   * Under CommonJS each entry point has its own copy of this class, and `instanceof` must hold across them.
   * @internal
   */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === "RpgError";
  }

  constructor(
    code: RpgErrorCode,
    message: string,
    details: {
      line?: number | undefined;
      limit?: number | undefined;
      faults?: readonly FileFault[] | undefined;
      formula?: RpgError["formula"];
      cause?: unknown;
    } = {},
  ) {
    super(message, details);
    this.code = code;
    this.line = details.line;
    this.limit = details.limit;
    this.faults = Object.freeze([...(details.faults ?? [])]);
    this.formula = details.formula;
  }
}

/** What was thrown, as text. A user's code may throw anything. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
