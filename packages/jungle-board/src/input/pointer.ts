import { FILES, type Point, RANKS } from "../squares.js";

/** A press that strays less than this, in pixels, is still a click. */
const SLACK = 6;

interface Listener {
  squareAt(point: Point): string | undefined;
  canDrag(square: string): boolean;
  /** By mouse, finger, key or screen reader. */
  onClick(square: string): void;
  /** A drag begins. */
  onLift(square: string): void;
  /** Where the pointer holds the piece, or `undefined` once it has let go. */
  onDrag(point: Point | undefined): void;
  onDrop(from: string, to: string): void;
}

/** Tells clicks from drags on the squares' buttons. Returns a function that cancels the drag under way. */
export function watchPointer(field: HTMLElement, listener: Listener): () => void {
  let press: { readonly from: string; readonly start: PointerEvent } | undefined;
  let hasDragged = false;

  function release(): void {
    press = undefined;
    listener.onDrag(undefined);
  }

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = field.getBoundingClientRect();
    return { x: ((clientX - left) / width) * FILES, y: ((clientY - top) / height) * RANKS };
  }

  field.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    hasDragged = false;
    const from = squareOf(event);
    if (event.button !== 0 || !from || !listener.canDrag(from)) return;
    press = { from, start: event };
    (event.target as Element).setPointerCapture(event.pointerId);
  });

  field.addEventListener("pointermove", (event) => {
    if (press?.start.pointerId !== event.pointerId) return;
    const { from, start } = press;
    if (!hasDragged) {
      if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < SLACK) return;
      hasDragged = true;
      listener.onLift(from);
    }
    listener.onDrag(pointOf(event));
  });

  field.addEventListener("pointerup", (event) => {
    if (press?.start.pointerId !== event.pointerId) return;
    const [from, to] = [press.from, listener.squareAt(pointOf(event))];
    release();
    if (hasDragged && to && to !== from) listener.onDrop(from, to);
  });

  field.addEventListener("pointercancel", release);

  field.addEventListener("click", (event) => {
    // A mouse ends its drag with a click. A key's click has no detail.
    const endsDrag = hasDragged && event.detail > 0;
    hasDragged = false;
    const square = squareOf(event);
    if (square && !endsDrag) listener.onClick(square);
  });

  return release;
}

function squareOf({ target }: Event): string | undefined {
  return (target as HTMLElement).dataset.square;
}
