import { CellType } from "./cell-type.js";
import { lock } from "./lock.js";
import { describeOwner, Owner } from "./owner.js";
import { type Piece, toPiece } from "./piece.js";
import { requireMember } from "./require-member.js";

/** One square of a board. Frozen: a board replaces a cell when a piece arrives or leaves. */
export class Cell {
  readonly cellType: CellType;
  /** Whose den, trap or starting square this is. It does not follow the piece. */
  readonly initialOwner: Owner;
  readonly piece: Piece | undefined;

  /** @throws {@link ModelError} `invalid-argument` for an unknown type or owner, or a piece that is none. */
  constructor(cellType: CellType, initialOwner: Owner = Owner.noOne, piece?: Piece) {
    this.cellType = requireMember(CellType, cellType, "a cell type");
    this.initialOwner = requireMember(Owner, initialOwner, "an owner");
    this.piece = piece === undefined ? undefined : toPiece(piece);
    lock(this, new.target !== Cell);
  }

  /** For example `[1:leopard] on .jungle, x`, or `ø on .water, x` without a piece. */
  toString(): string {
    return `${this.piece ?? "ø"} on .${this.cellType}, ${describeOwner(this.initialOwner)}`;
  }
}
