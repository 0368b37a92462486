import type { Character } from "../character.js";
import { copyOfData, undoOfData } from "../functions/copy-data.js";
import type { CharacterState } from "../parts/state.js";

/** Remembers each character as it was when first handled, so that the cost of an undo is that of what was touched. */
export class Journal {
  readonly #undos = new Map<CharacterState, (() => void)[]>();

  constructor(private readonly options: { readonly withOwnState: boolean }) {}

  keep(state: CharacterState): void {
    if (this.#undos.has(state)) return;
    const [snapshot, { seat }] = [state.snapshot(), state];
    const [wasGuarding, spent] = [seat?.combatant.isGuarding ?? false, seat?.spent ?? []];
    const undos = [
      () => {
        state.restore(snapshot);
        if (seat) [seat.combatant.isGuarding, seat.spent] = [wasGuarding, spent];
      },
    ];
    // Listed first, since `saveState` may handle the character again.
    this.#undos.set(state, undos);
    if (this.options.withOwnState) undos.push(undoOfOwnState(state.character));
  }

  undo(): void {
    for (const undos of this.#undos.values()) for (const undo of undos) undo();
  }
}

/**
 * Public fields get their values back, and what `saveState` gave is loaded again. What the fields hold is put back too, if
 * the class says that they are its own data: otherwise one of them might hold the whole game.
 */
function undoOfOwnState(character: Character): () => void {
  const fields = new Map(Object.entries(character));
  const saved = character.saveState && copyOfData(character.saveState() ?? null);
  const { ownState } = character.constructor as { ownState?: unknown };
  const undoContents = ownState === "fields" ? undoOfData([...fields.values()]) : undefined;
  return () => {
    undoContents?.();
    for (const key of Object.keys(character)) if (!fields.has(key)) Reflect.deleteProperty(character, key);
    for (const [key, value] of fields) Reflect.set(character, key, value);
    if (character.saveState) character.loadState?.(saved);
  };
}
