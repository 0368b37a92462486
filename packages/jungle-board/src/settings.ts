// Options are checked and copied here, before anything on the page changes.
import { Game, type RulesError } from "@jungle/rules";
import { BoardError } from "./board-error.js";
import { quote, refuse, requireKeys, requireOneOf, requireType } from "./checks.js";
import type { Arrow, BoardOptions, PieceSet, SquareMark } from "./options.js";
import { PLAYERS } from "./pieces.js";
import { type BoardWords, WORDS } from "./words.js";

type Given = { readonly [Key in keyof BoardOptions]-?: Exclude<BoardOptions[Key], undefined> };

/** Every option's present value. */
export interface Settings extends Given {
  readonly position: Game;
  readonly words: Partial<BoardWords>;
}

const MAX_SHAPES = 1000;
const MAX_LABEL_LENGTH = 8;
/** The other keys of a `Move`, which may stand for an arrow. */
const MOVE_KEYS = ["player", "animal", "captured", "jumped", "enteredDen"];

const readFlag = (value: boolean, what: string) => requireType(value, "boolean", what);
const readHandler = <Handler>(value: Handler, what: string) => requireType(value, "function", what);

const READERS: { readonly [Key in keyof Given]: (value: Given[Key], what: string) => Settings[Key] } = {
  position: readPosition,
  lastMove: (move, what) => (move === null ? null : readSquares(move, what)),
  seat: (player, what) => requireOneOf(player, PLAYERS, what),
  movable: (side, what) => requireOneOf(side, [...PLAYERS, "both", "none"], what),
  viewOnly: readFlag,
  showDestinations: readFlag,
  coordinates: readFlag,
  arrows: (arrows, what) => readList(arrows, what, readArrow),
  marks: (marks, what) => readList(marks, what, readMark),
  pieces: readPieceSet,
  language: (language, what) => requireOneOf(language, Object.keys(WORDS) as Given["language"][], what),
  words: readWords,
  announce: readFlag,
  onMove: readHandler,
  onRefusal: readHandler,
  onSelect: readHandler,
};

export function defaultSettings(): Settings {
  return {
    position: new Game(),
    lastMove: null,
    seat: "player1",
    movable: "both",
    viewOnly: false,
    showDestinations: true,
    coordinates: true,
    arrows: [],
    marks: [],
    pieces: "animals",
    language: "en",
    words: {},
    announce: true,
    onMove() {},
    onRefusal() {},
    onSelect() {},
  };
}

export function withOptions(settings: Settings, options: BoardOptions): Settings {
  const read = <Key extends keyof Given>(key: Key, value: Given[Key]) => [key, READERS[key](value, key)];
  const given = Object.entries(requireKeys(options, Object.keys(READERS), "the options"));
  const changes: Partial<Settings> = Object.fromEntries(
    given.map(([key, value]) => read(key as keyof Given, value)),
  );
  const lastMove = changes.position ? (changes.position.history.at(-1) ?? null) : settings.lastMove;
  return { ...settings, lastMove, ...changes };
}

export function readPieceSet(set: PieceSet, what: string): PieceSet {
  if (set === "animals" || set === "chinese" || typeof set === "function") return set;
  return refuse(what, '"animals", "chinese" or a function', set);
}

function readPosition(position: Game | string, what: string): Game {
  if (typeof position !== "string") {
    return typeof position?.fen === "function" ? position.clone() : refuse(what, "a Game or a FEN", position);
  }
  try {
    return new Game({ fen: position });
  } catch (cause) {
    throw new BoardError("bad-fen", `${what} cannot be shown. ${(cause as RulesError).message}`, { cause });
  }
}

function readWords(words: Given["words"], what: string): Partial<BoardWords> {
  const given = requireKeys(words, Object.keys(WORDS.en), what);
  for (const [key, value] of Object.entries(given)) {
    const isText = typeof WORDS.en[key as keyof BoardWords] === "string";
    requireType(value, isText ? "string" : "function", `${what}.${key}`);
  }
  return given;
}

function readList<Item>(
  list: readonly Item[],
  what: string,
  read: (item: Item, what: string) => Item,
): Item[] {
  if (!Array.isArray(list)) refuse(what, "a list", list);
  if (list.length > MAX_SHAPES) {
    throw new BoardError("limit-exceeded", `A board shows up to ${MAX_SHAPES} ${what}, not ${list.length}.`);
  }
  return Array.from(list, (item, index) => read(item, `${what}[${index}]`));
}

function readArrow(arrow: Arrow, what: string): Arrow {
  const { color } = requireKeys(arrow, ["from", "to", "color", ...MOVE_KEYS], what);
  return { ...readSquares(arrow, what), color: readColor(color, `${what}.color`) };
}

function readMark(mark: SquareMark, what: string): SquareMark {
  const { square, color, label = "" } = requireKeys(mark, ["square", "color", "label"], what);
  if ([...requireType(label, "string", `${what}.label`)].length > MAX_LABEL_LENGTH) {
    const message = `${what}.label may have up to ${MAX_LABEL_LENGTH} characters, and ${quote(label)} has more.`;
    throw new BoardError("limit-exceeded", message);
  }
  return { square: readSquare(square, `${what}.square`), color: readColor(color, `${what}.color`), label };
}

function readSquares(move: Pick<Arrow, "from" | "to">, what: string): Pick<Arrow, "from" | "to"> {
  if (typeof move !== "object" || Array.isArray(move)) refuse(what, 'such as { from: "g3", to: "g4" }', move);
  const [from, to] = [readSquare(move.from, `${what}.from`), readSquare(move.to, `${what}.to`)];
  return from === to ? refuse(`${what}.to`, `another square than ${what}.from`, to) : { from, to };
}

function readSquare(name: string, what: string): string {
  const square = requireType(name, "string", what).trim().toLowerCase();
  if (/^[a-g][1-9]$/.test(square)) return square;
  throw new BoardError("off-board", `${what} must be a square from a1 to g9, not ${quote(name)}.`);
}

function readColor(color: string | undefined, what: string): string | undefined {
  if (color === undefined || (typeof color === "string" && CSS.supports("color", color))) return color;
  return refuse(what, "a CSS colour", color);
}
