import { nameOf, rankedPieces } from "../pieces.js";
import type { Scene } from "../scene.js";
import type { Point } from "../squares.js";
import { html } from "./elements.js";
import { drawToken } from "./token.js";

/** The pieces. Each of the sixteen keeps its element for good, so that CSS slides it and fades it when it is taken. */
export class PieceLayer {
  readonly element = html("div", { class: "pieces", "aria-hidden": "true" });
  readonly #pieces = new Map<string, HTMLElement>();
  #shown: Scene["settings"] | undefined;
  #selected: HTMLElement | undefined;
  #dragged: HTMLElement | undefined;

  /** Throws, with nothing changed, if the caller's own set fails to draw a piece. */
  show({ squares, settings }: Scene): void {
    const { pieces: set, position } = settings;
    const ranked = rankedPieces(position.rules);
    const wasDrawn =
      set === this.#shown?.pieces && position.rules.dogOverWolf === this.#shown.position.rules.dogOverWolf;
    const tokens = wasDrawn ? undefined : ranked.map((piece) => drawToken(piece, set));
    this.#shown = settings;
    this.#selected = undefined;

    for (const [index, name] of ranked.map(nameOf).entries()) {
      const element = this.#elementOf(name);
      const square = squares.find(({ cell }) => cell.piece && nameOf(cell.piece) === name);
      if (tokens) element.replaceChildren(tokens[index]);
      element.classList.toggle("absent", !square);
      element.classList.toggle("selected", square?.isSelected === true);
      if (square) element.style.setProperty("--square", translation(square));
      if (square?.isSelected) this.#selected = element;
    }
  }

  /** Centres the selected piece on a point, or lets go of it. */
  drag(point: Point | undefined): void {
    this.#dragged?.classList.remove("dragged");
    this.#dragged = point && this.#selected;
    if (!point) return;
    this.#dragged?.classList.add("dragged");
    this.#dragged?.style.setProperty("--hand", translation({ x: point.x - 0.5, y: point.y - 0.5 }));
  }

  #elementOf(name: string): HTMLElement {
    const element =
      this.#pieces.get(name) ?? this.element.appendChild(html("div", { class: "piece", "data-piece": name }));
    this.#pieces.set(name, element);
    return element;
  }
}

function translation({ x, y }: Point): string {
  return `${x * 100}% ${y * 100}%`;
}
