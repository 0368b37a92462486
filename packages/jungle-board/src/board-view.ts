import { BoardError } from "./board-error.js";
import { isElement, refuse } from "./checks.js";
import { Picture } from "./drawing/picture.js";
import { Grid } from "./input/grid.js";
import { watchPointer } from "./input/pointer.js";
import type { BoardOptions, RefusedMove } from "./options.js";
import { canPickUp, describeArrival, isInTurn, isSamePosition, type Scene, sceneOf } from "./scene.js";
import { defaultSettings, withOptions } from "./settings.js";
import { squareAt } from "./squares.js";

/** A Jungle board in a web page. It shows the position that it is given, and reports what people do with it. */
export class BoardView {
  readonly #picture: Picture;
  readonly #grid: Grid;
  readonly #cancelDrag: () => void;
  #scene: Scene;
  #isDestroyed = false;

  /**
   * Adds a board to the end of `container`, as wide as that is.
   * @throws {@link BoardError} for a bad option, or for the `null` of a query that found nothing.
   */
  constructor(container: Element | null, options: BoardOptions = {}) {
    if (!isElement(container)) refuse("The container", "an element of a page", container);
    this.#scene = sceneOf(withOptions(defaultSettings(), options), undefined);
    this.#picture = new Picture(container.ownerDocument);
    this.#grid = new Grid(this.#picture.field, () => this.#select(undefined));
    this.#cancelDrag = watchPointer(this.#picture.field, {
      squareAt: (point) => squareAt(this.#scene.squares, point)?.name,
      canDrag: (square) => canPickUp(this.#scene.settings, square),
      onClick: (square) => this.#click(square),
      onLift: (square) => this.#select(square),
      onDrag: (point) => this.#picture.drag(point),
      onDrop: (from, to) => this.#attempt(from, to),
    });
    this.#show(this.#scene);
    container.append(this.#picture.host);
  }

  /**
   * Changes the options that are given. Pieces slide to their new squares and the focus stays on its own. A piece
   * that a person holds stays in their hand, unless the position changes or it may no longer move.
   * @throws {@link BoardError} for a bad option, or `destroyed`.
   */
  set(options: BoardOptions): void {
    if (this.#isDestroyed)
      throw new BoardError("destroyed", "This board has been destroyed. Create another.");
    const { settings: before, selected } = this.#scene;
    const settings = withOptions(before, options);
    const isSame = isSamePosition(before.position, settings.position);
    const keepsHold = isSame && isInTurn(settings);
    const scene = sceneOf(settings, keepsHold ? selected : undefined);
    const news = isSame ? undefined : describeArrival(scene, before.position);

    this.#show(scene);
    if (news) this.#say(news);
    if (keepsHold) return;
    this.#cancelDrag();
    if (selected) settings.onSelect(undefined);
  }

  /** Takes the board out of the page, and leaves nothing behind. A second call does nothing. */
  destroy(): void {
    this.#isDestroyed = true;
    this.#cancelDrag();
    this.#picture.host.remove();
  }

  #click(square: string): void {
    const { settings, selected } = this.#scene;
    if (square === selected) this.#select(undefined);
    else if (canPickUp(settings, square)) this.#select(square);
    // With nothing selected, the rules explain what is wrong with the square itself.
    else this.#attempt(selected ?? square, square);
  }

  #select(square: string | undefined): void {
    const { settings, words } = this.#scene;
    this.#show(sceneOf(settings, square));
    const piece = square && settings.position.pieceAt(square);
    if (piece) {
      const moves = Object.freeze(settings.position.moves(square));
      const destinations = moves.map(({ to }) => to);
      const message = words.selection(piece.animal, square, destinations);
      this.#say(message);
      settings.onSelect(Object.freeze({ square, moves, message }));
    } else {
      this.#cancelDrag();
      this.#say("");
      settings.onSelect(undefined);
    }
  }

  #attempt(from: string, to: string): void {
    const { settings, words } = this.#scene;
    const { position: game } = settings;
    if (settings.movable === "none") return;
    const verdict = game.check({ from, to });
    if (!game.outcome && !isInTurn(settings)) {
      this.#refuse({ legal: false, code: "not-your-turn", message: words.turn(game.turn), from, to });
    } else if (!verdict.legal) {
      this.#refuse({ ...verdict, message: words.refusal(verdict), from, to });
    } else {
      this.#select(undefined);
      settings.onMove(verdict.move);
    }
  }

  #refuse(refusal: RefusedMove): void {
    this.#say(refusal.message);
    this.#scene.settings.onRefusal(Object.freeze(refusal));
  }

  #say(text: string): void {
    if (this.#scene.settings.announce) this.#picture.say(text);
  }

  #show(scene: Scene): void {
    // First, as it may yet fail on the caller's own pieces.
    this.#picture.show(scene);
    this.#grid.show(scene);
    this.#scene = scene;
  }
}
