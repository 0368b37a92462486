import { html, setAttributes } from "../drawing/elements.js";
import type { Scene, ShownSquare } from "../scene.js";
import { FILES, RANKS } from "../squares.js";

/**
 * What the keyboard and screen readers meet: a button on each square, of which one is a tab stop. The buttons are
 * never replaced, so the focus outlasts every update. A view-only board is one image instead.
 */
export class Grid {
  readonly #buttons = Array.from({ length: FILES * RANKS }, () => html("button", { type: "button" }));
  readonly #table = html("table", { role: "grid", "aria-describedby": "keys" });
  readonly #keys = html("p", { id: "keys", hidden: "" });
  readonly #image = html("div", { class: "image", role: "img", tabindex: -1 });
  /** The square that had the focus last. */
  #cursor: string | undefined;

  constructor(field: HTMLElement, onEscape: () => void) {
    const cells = this.#buttons.map((button) => html("td", {}, button));
    const rows = Array.from({ length: RANKS }, (_, y) =>
      html("tr", {}, ...cells.slice(y * FILES, (y + 1) * FILES)),
    );
    this.#table.append(html("tbody", {}, ...rows));
    field.append(this.#table, this.#image, this.#keys);

    for (const [index, button] of this.#buttons.entries()) {
      button.addEventListener("focus", () => {
        this.#cursor = button.dataset.square;
        for (const other of this.#buttons) other.tabIndex = other === button ? 0 : -1;
      });
      button.addEventListener("keydown", (event) => {
        if (event.key === "Escape" && this.#buttons.some(({ ariaPressed }) => ariaPressed)) {
          // Otherwise a dialog around the board would close as well.
          event.preventDefault();
          onEscape();
        }
        const next = indexAfterKey(index, event.key);
        if (next === undefined || event.altKey || event.metaKey) return;
        event.preventDefault();
        this.#buttons[next].focus();
      });
    }
  }

  show({ squares, words, settings: { seat, viewOnly } }: Scene): void {
    const hadFocus = this.#table.matches(":focus-within") || this.#image.matches(":focus");
    const cursor = this.#cursor ?? (seat === "player1" ? "d3" : "d7");
    for (const [index, square] of squares.entries()) {
      setAttributes(this.#buttons[index], {
        class: classOf(square),
        "data-square": square.name,
        "aria-label": square.label,
        "aria-pressed": square.isSelected ? "true" : undefined,
        tabindex: square.name === cursor ? 0 : -1,
      });
    }
    const occupied = squares.filter(({ cell }) => cell.piece).map(({ label }) => label);
    setAttributes(this.#image, { "aria-label": `${words.board}: ${occupied.join("; ")}` });
    setAttributes(this.#table, { "aria-label": words.board });
    this.#keys.textContent = words.keys;
    this.#table.hidden = viewOnly;
    this.#image.hidden = !viewOnly;

    const focusable = viewOnly ? this.#image : this.#buttons.find(({ tabIndex }) => tabIndex === 0);
    if (hadFocus) focusable?.focus({ preventScroll: true });
  }
}

function classOf({ cell, isMovable, isDestination }: ShownSquare): string {
  if (isMovable) return "movable";
  if (!isDestination) return "";
  return cell.piece ? "prey" : "destination";
}

/** Where a key takes the focus, or `undefined` for a key that does not move it. The edges stop it. */
function indexAfterKey(index: number, key: string): number | undefined {
  const first = index - (index % FILES);
  const last = first + FILES - 1;
  return new Map([
    ["ArrowUp", first > 0 ? index - FILES : index],
    ["ArrowDown", last < FILES * RANKS - 1 ? index + FILES : index],
    ["ArrowLeft", Math.max(index - 1, first)],
    ["ArrowRight", Math.min(index + 1, last)],
    ["Home", first],
    ["End", last],
  ]).get(key);
}
