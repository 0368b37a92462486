export interface Option {
  /** What the help shows for the option's value, such as `FILE`. An option without one is a flag. */
  readonly value?: string;
  /** The only values allowed. They stand in the help in place of `value`. */
  readonly choices?: readonly string[];
  /** Turns the text into what `run` gets, or throws a `UsageError`. `name` has its dashes. */
  readonly read?: (text: string, name: string) => unknown;
  /** Whether it may be given several times. */
  readonly multiple?: true;
  readonly help: string;
}

export type Options = Readonly<Record<string, Option>>;

type OneValueOf<O> = O extends { read: (text: string, name: string) => infer Value }
  ? Value
  : O extends { choices: readonly (infer Choice)[] }
    ? Choice
    : string;

type ValueOf<O> = O extends { value: string } | { choices: readonly string[] }
  ? O extends { multiple: true }
    ? OneValueOf<O>[]
    : OneValueOf<O> | undefined
  : boolean;

/** What the user gave for each option. */
export type Values<O extends Options> = { readonly [Name in keyof O]: ValueOf<O[Name]> };

export interface Subcommand {
  readonly summary: string;
  /** Another spelling, which the help leaves out. */
  readonly alias?: string;
  /** Imports the command only when it runs, which keeps start-up flat as commands are added. */
  readonly load: () => Promise<{ default: Command }>;
}

export interface Command<O extends Options = Options> {
  readonly description: string;
  /** The arguments as the help shows them: `FILE` is required, `[FILE]` optional, `[WORD...]` any number. */
  readonly args?: readonly string[];
  /** Whether an argument may start with one dash, as `-5 47 +` does. */
  readonly dashedArgs?: true;
  readonly options?: O;
  readonly subcommands?: Readonly<Record<string, Subcommand>>;
  readonly examples: readonly string[];
  /** Throws a `UsageError`, an `InputError` or a library's error to fail, or sets `process.exitCode`. */
  run(options: Values<O>, args: string[]): void | Promise<void>;
}

/** Gives `run` the types of the command's options. */
export function defineCommand<const O extends Options>(command: Command<O>): Command<O> {
  return command;
}
