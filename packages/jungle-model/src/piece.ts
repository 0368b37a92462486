import { Animal } from "./animal.js";
import { lock } from "./lock.js";
import { ModelError, show } from "./model-error.js";
import { describeOwner, Owner } from "./owner.js";
import { requireMember } from "./require-member.js";

/** An animal and its owner. Frozen, so one piece can be shared between boards. */
export class Piece {
  readonly owner: Owner;
  readonly animal: Animal;

  /** @throws {@link ModelError} `invalid-argument` for an unknown owner or animal. */
  constructor(owner: Owner, animal: Animal) {
    this.owner = requireMember(Owner, owner, "an owner");
    this.animal = requireMember(Animal, animal, "an animal");
    lock(this, new.target !== Piece);
  }

  /** For example `[1:leopard]`. */
  toString(): string {
    return `[${describeOwner(this.owner)}:${this.animal}]`;
  }
}

/** Also accepts whatever has a piece's fields: parsed JSON, or a piece from another copy of this package. */
export function toPiece(value: Piece): Piece {
  if (typeof value !== "object" || value === null) {
    throw new ModelError("invalid-argument", `Expected a piece, got ${show(value)}.`);
  }
  return Object.getPrototypeOf(value) === Piece.prototype ? value : new Piece(value.owner, value.animal);
}
