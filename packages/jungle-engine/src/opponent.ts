// How a record remembers that it was played against the engine: [TurnkitEngine "player2 level 3"].
import type { GameRecord, Player } from "@jungle/rules";
import { requireCount, requireGame, requireOptions, show } from "./checks.js";
import { EngineError } from "./engine-error.js";
import { MAX_LEVEL } from "./levels.js";

/** The side that the engine plays in a game, and how well. */
export interface Opponent {
  readonly player: Player;
  /** From 1 to `MAX_LEVEL`. */
  readonly level: number;
}

const PLAYERS = ["player1", "player2"] as const;
const TAG = "TurnkitEngine";
/** The tag's value where a person's name could be taken for the engine's. */
const NO_ENGINE = "none";

/**
 * The engine that a record was played against, if any: as `withOpponent` noted it, or else the one player with a
 * name such as `Turnkit level 3`.
 * @throws {@link EngineError} `bad-record` for a damaged `TurnkitEngine` tag; `invalid-argument`.
 */
export function opponentOf(record: GameRecord): Opponent | undefined {
  requireGame(record?.game);
  const value = tagOf(record);
  return value === undefined ? namedOpponent(record) : readTag(value);
}

/**
 * A copy of a record that notes this opponent, or none, in place of the one that it had. The engine is named after
 * its level unless it has been given a name, and people keep theirs.
 * @throws {@link EngineError} `invalid-argument`.
 */
export function withOpponent(record: GameRecord, opponent: Opponent | undefined): GameRecord {
  requireGame(record?.game);
  if (opponent !== undefined) requireOpponent(opponent);
  const engineSeats = [opponent?.player, parseTag(tagOf(record) ?? "")?.player];
  const [player1, player2] = PLAYERS.map((player) => {
    const name = engineSeats.includes(player) && levelInName(record[player]) ? undefined : record[player];
    return name ?? (player === opponent?.player ? `Turnkit level ${opponent.level}` : undefined);
  });
  const tags = Object.entries(record.tags ?? {}).filter((tag) => !isTag(tag));
  if (opponent) tags.push([TAG, `${opponent.player} level ${opponent.level}`]);
  else if (namedOpponent({ player1, player2 })) tags.push([TAG, NO_ENGINE]);
  return Object.freeze({ ...record, player1, player2, tags: Object.freeze(Object.fromEntries(tags)) });
}

const isTag = ([name]: [string, string]) => name.toLowerCase() === TAG.toLowerCase();

const tagOf = ({ tags }: GameRecord) => Object.entries(tags ?? {}).find(isTag)?.[1];

function readTag(value: string): Opponent | undefined {
  const opponent = parseTag(value);
  if (opponent || tidy(value) === NO_ENGINE) return opponent;
  throw new EngineError(
    "bad-record",
    `The tag ${TAG} should read like "player2 level 3", not ${show(value)}.`,
  );
}

function parseTag(value: string): Opponent | undefined {
  const [, player, digits] = /^(player[12]) level (\d)$/.exec(tidy(value)) ?? [];
  const level = levelOf(digits);
  return level === undefined ? undefined : Object.freeze({ player: player as Player, level });
}

/** Release 0.1.0 wrote no tag, so its records have only the engine's name to go by. */
function namedOpponent(names: Pick<GameRecord, Player>): Opponent | undefined {
  const named = PLAYERS.flatMap((player) => {
    const level = levelInName(names[player]);
    return level === undefined ? [] : [Object.freeze({ player, level })];
  });
  return named.length === 1 ? named[0] : undefined;
}

const tidy = (value: string) => String(value).trim().toLowerCase();

const levelInName = (name = "") => levelOf(/^Turnkit level (\d)$/.exec(name)?.[1]);

function levelOf(digits: string | undefined): number | undefined {
  const level = Number(digits);
  return level >= 1 && level <= MAX_LEVEL ? level : undefined;
}

function requireOpponent(opponent: Opponent): void {
  requireOptions(opponent, ["player", "level"]);
  if (!PLAYERS.includes(opponent.player) || opponent.level === undefined) {
    throw new EngineError("invalid-argument", "An opponent has a player, player1 or player2, and a level.");
  }
  requireCount(opponent.level, "level", MAX_LEVEL);
}
