import { BoardError } from "./board-error.js";
import { isElement, refuse } from "./checks.js";
import { Controller } from "./controller.js";
import { Picture } from "./drawing/picture.js";
import { Grid } from "./input/grid.js";
import { watchPointer } from "./input/pointer.js";
import type { BoardOptions } from "./options.js";
import type { ColorRule } from "./read-shapes.js";
import { defaultSettings, withOptions } from "./settings.js";

const ANY_COLOR: ColorRule = { expected: "a CSS colour", test: (color) => CSS.supports("color", color) };

/**
 * A Jungle board in a web page. It shows the position that it is given, and reports what people do with it. Its height
 * is 1.26 times its width, or 9/7 without coordinates.
 *
 * Style it with these custom properties, on the container or above it. In forced-colours mode the system's colours
 * replace them, and with reduced motion nothing slides.
 *
 * - The terrain: `--jungle-grass`, `--jungle-water`, `--jungle-trap`, `--jungle-den`.
 * - The frame: `--jungle-frame`, `--jungle-coordinates`, `--jungle-radius`.
 * - The tokens and what is on them: `--jungle-player1`, `--jungle-player1-ink`, the same with `2`, and
 *   `--jungle-piece-font`.
 * - Highlights: `--jungle-selection`, which a premove shares, and `--jungle-last-move`.
 * - Your arrows and marks: `--jungle-arrow`. Those that people draw: `--jungle-pen`.
 * - How long a move takes: `--jungle-move-time`, 0.26s by default.
 *
 * It is one tab stop, where Home and End go to the ends of a rank. Each square is named with its piece, its terrain, its
 * mark's label and what people have drawn on it.
 *
 * It lies in an open shadow tree, parses no markup and loads nothing, so it works under `default-src 'none'` and with
 * Trusted Types required. It may be made in a `<template>`, and moved to a frame or another window; to learn of such a
 * move it registers one custom element, `jungle-board-sentinel`. `cloneNode` does not copy a board.
 */
export class BoardView {
  readonly #host: Element;
  readonly #controller: Controller;
  #isDestroyed = false;

  /**
   * Adds a board to the end of `container`, as wide as that is.
   * @throws {@link BoardError} for a bad option, or for the `null` of a query that found nothing.
   */
  constructor(container: Element | null, options: BoardOptions = {}) {
    if (!isElement(container)) refuse("The container", "an element of a page", container);
    const settings = withOptions(defaultSettings(), options, ANY_COLOR);
    const picture = new Picture();
    const grid = new Grid(picture.field);
    this.#controller = new Controller(settings, {
      show(scene) {
        // First, as it may yet fail on the caller's own pieces.
        picture.show(scene);
        grid.show(scene);
      },
      say: (text) => picture.say(text),
    });
    grid.watchKeys(this.#controller);
    watchPointer(picture.field, this.#controller, (point) => picture.drag(point));
    this.#host = container.appendChild(picture.host);
  }

  /**
   * Changes the options that are given. Pieces slide to their new squares and the focus stays on its own. A piece
   * that a person holds stays in their hand, unless it may no longer move or the position changes by anything but the
   * opponent's reply.
   * @throws {@link BoardError} for a bad option, or `destroyed`.
   */
  set(options: BoardOptions): void {
    if (this.#isDestroyed)
      throw new BoardError("destroyed", "This board has been destroyed. Create another.");
    this.#controller.set(withOptions(this.#controller.scene.settings, options, ANY_COLOR));
  }

  /** Takes the board out of the page, and leaves nothing behind. A second call does nothing. */
  destroy(): void {
    this.#isDestroyed = true;
    this.#controller.stop();
    this.#host.remove();
  }
}
