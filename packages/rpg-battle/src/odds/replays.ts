import { copyParty } from "@rpg/characters";
import { areRewindable } from "@rpg/characters/internal";
import { luckFrom } from "../luck.js";
import { withContentStats } from "../setup.js";
import { type BattleRecord, BattleState } from "../state.js";
import type { Tally } from "./tally.js";

/**
 * The same battle on copies of its characters, and whether a checkpoint would put those back whole.
 * @throws what `copyParty` throws, also for a consumable that copies could not share.
 */
export function copyOf(record: BattleRecord): { copy: BattleRecord; isRewindable: boolean } {
  const party = copyParty(record.combatants.map(({ character }) => character));
  return {
    copy: {
      ...record,
      combatants: record.combatants.map((one, index) => ({ ...one, character: party[index] })),
    },
    isRewindable: areRewindable(party, [...record.settings.consumables.values()]),
  };
}

/**
 * Gives a function that starts a battle over from `record`, with a seed, and leaves the record's characters alone.
 * Where `mayReuse` allows it and no code of a user's is in play, each call rewinds the battle of the last one.
 */
export function replaysOf(
  record: BattleRecord,
  tally: Tally,
  mayReuse: boolean,
): (seed: string) => BattleState {
  const { copy, isRewindable } = copyOf(record);
  withContentStats(copy);
  if (!mayReuse || !isRewindable)
    return (seed) => new BattleState({ ...copyOf(copy).copy, luck: luckFrom(seed) }, tally);
  const state = new BattleState(copy, tally);
  const [rewindCharacters, rewind] = [state.scene.checkpoint(), state.checkpoint()];
  return (seed) => {
    rewindCharacters();
    rewind(luckFrom(seed));
    return state;
  };
}
