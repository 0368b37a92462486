import type { Ability } from "../ability.js";
import type { Character } from "../character.js";
import { requireIterable } from "../errors/require.js";
import { messageOf, RpgError } from "../errors/rpg-error.js";
import { addedValuesOf, stateOf } from "../parts/state.js";
import { faultOfOwnState, faultOfShared, newLike, standsFor, WRITE_METHODS } from "../saves/own-state.js";
import { quote } from "../text/wording.js";
import { isValue, userClassesOf } from "../values/value.js";
import { type Copies, copyOfData } from "./copy-data.js";

/**
 * Independent characters of the same classes and in the same state, which play on exactly as the originals would.
 * A subclass's data goes through `saveState` and `loadState`, or with `static ownState = "fields"` is its public fields:
 * arrays, plain objects, maps, sets and characters of the party. An `Ability`, an `Effect`, an `Item` and what is
 * frozen throughout are shared. A copy has the listeners that its constructor adds.
 * @throws {@link RpgError} `invalid-argument` for what is not known to copy whole, with what to add: a class that says
 * neither, any other value in a field, or a later listener that is not `watchOnly`.
 */
export function copyParty<Member extends Character>(characters: Iterable<Member>): Member[] {
  const party = [...requireIterable(characters, "A party")];
  const copies: Copies = new Map();
  for (const character of party) {
    stateOf(character, "Each member of the party");
    copies.set(
      character,
      copying(character, () => construct(character)),
    );
  }
  return party.map((character) => {
    const copy = copies.get(character) as Member;
    copying(character, () => copyOwnState(character, copy, copies));
    return copy;
  });
}

/**
 * Whether no code of a user's can change these, so that a {@link Scene}'s checkpoint restores them whole.
 * @throws {@link RpgError} `invalid-argument` for one of `shared` that copies could not share.
 */
export function areRewindable(copies: readonly Character[], shared: readonly Ability[]): boolean {
  for (const value of shared) copying(value, () => refuse(faultOfShared(value)));
  const all = [...copies, ...copies.flatMap(({ abilities }) => abilities), ...shared];
  return (
    all.every((one) => userClassesOf(one).length === 0) &&
    copies.every((one) => addedValuesOf(one).length === 0)
  );
}

function copying<Result>({ name }: { readonly name: string }, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new RpgError("invalid-argument", `Cannot copy ${quote(name)}: ${messageOf(cause)}`, { cause });
  }
}

function refuse(fault: string | undefined): void {
  if (fault) throw new Error(fault);
}

function construct(character: Character): Character {
  refuse(faultOfOwnState(character));
  const copy = newLike(character);
  const [from, to] = [stateOf(character), stateOf(copy)];
  if (from.events.actingListeners.join() !== to.events.actingListeners.join())
    refuse(
      "its listeners are not those that its constructor adds. If one changes no character, say so: on(type, listener, { watchOnly: true }). If it does, add it in the constructor of a subclass.",
    );
  // A function in an ability that the constructor made may read `this`, and must then read the copy.
  const abilities = from.abilities.list.map((ability, index) => {
    const own = to.abilities.at(index);
    return own && standsFor(own, ability) ? own : ability;
  });
  to.restore({ ...from.snapshot(), abilities });
  return copy;
}

function copyOwnState(character: Character, copy: Character, copies: Copies): void {
  if (character.saveState) {
    copy.loadState?.(copyOf(character.saveState() ?? null, copies, "state"));
    return;
  }
  for (const key of Object.keys(copy)) if (!Object.hasOwn(character, key)) Reflect.deleteProperty(copy, key);
  for (const [key, value] of addedValuesOf(character))
    Reflect.set(copy, key, copyOf(value, copies, String(key)));
}

/** `field` is for a refusal. */
function copyOf(value: unknown, copies: Copies, field: string): unknown {
  return copyOfData(value, copies, (shared) => {
    if (typeof shared === "function")
      refuse(
        `its ${field} holds a function, which may act on the original. Make it a method. Or else: ${WRITE_METHODS}`,
      );
    if (isValue(shared)) refuse(faultOfShared(shared));
    else
      refuse(
        `its ${field} holds an instance of ${shared.constructor?.name}, which the copy would share and could change. ${WRITE_METHODS}`,
      );
  });
}
