// Who the engine is in a game, and how a record remembers it.
import { MAX_LEVEL } from "@jungle/engine";
import type { GameRecord, Player } from "@jungle/rules";
import { InputError } from "../../../errors.js";

export interface Opponent {
  readonly player: Player;
  readonly level: number;
}

const PLAYERS = ["player1", "player2"] as const;
const TAG = "TurnkitEngine";
const TAG_VALUE = new RegExp(`^(player[12]) level ([1-${MAX_LEVEL}])$`);
const ENGINE_NAME = new RegExp(`^Turnkit level ([1-${MAX_LEVEL}])$`);

const isTag = ([name]: [string, string]) => name.toLowerCase() === TAG.toLowerCase();

/** The engine that a record was played against. One that release 0.1.0 wrote has only its name to go by. */
export function opponentIn(record: GameRecord): Opponent | undefined {
  const [, value] = Object.entries(record.tags ?? {}).find(isTag) ?? [];
  if (value !== undefined) {
    const [, player, level] = TAG_VALUE.exec(value.trim().toLowerCase()) ?? [];
    if (player) return { player: player as Player, level: Number(level) };
    throw new InputError(`The tag ${TAG} should read like "player2 level 3", not "${value}".`);
  }
  const named = PLAYERS.flatMap((player) => {
    const level = ENGINE_NAME.exec(record[player] ?? "")?.[1];
    return level ? [{ player, level: Number(level) }] : [];
  });
  return named.length === 1 ? named[0] : undefined;
}

/** The record with this opponent, or with none, in place of the one that it had. People keep their names. */
export function withOpponent(record: GameRecord, opponent: Opponent | undefined): GameRecord {
  const tags = Object.entries(record.tags ?? {}).filter((tag) => !isTag(tag));
  if (opponent) tags.push([TAG, `${opponent.player} level ${opponent.level}`]);
  const former = opponentIn(record)?.player;
  const nameOf = (player: Player) => {
    const name = player === former && ENGINE_NAME.test(record[player] ?? "") ? undefined : record[player];
    return name ?? (player === opponent?.player ? `Turnkit level ${opponent.level}` : undefined);
  };
  return {
    ...record,
    player1: nameOf("player1"),
    player2: nameOf("player2"),
    tags: Object.fromEntries(tags),
  };
}
