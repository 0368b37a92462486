import { useRef, useState } from "preact/hooks";

/** A press that strays less than this, in pixels, is still a click. */
const SLACK = 6;

/** A piece in the hand, and how far it is from its square, in pixels. */
export interface Drag {
  readonly from: string;
  readonly dx: number;
  readonly dy: number;
}

interface Actions {
  onPick: (square: string) => void;
  onLift: (square: string) => void;
  onDrop: (from: string, to: string) => void;
}

/** Tells clicks from drags. `handlersOf` gives a square's listeners. */
export function useDrag({ onPick, onLift, onDrop }: Actions) {
  const press = useRef<{ pointerId: number; x: number; y: number } | undefined>(undefined);
  const hasDragged = useRef(false);
  const [drag, setDrag] = useState<Drag>();

  function release() {
    press.current = undefined;
    setDrag(undefined);
  }

  const handlersOf = (square: string, isMovable: boolean) => ({
    onPointerDown({ isPrimary, button, pointerId, pageX, pageY, currentTarget }: PointerEvent) {
      if (!isPrimary) return;
      hasDragged.current = false;
      if (!isMovable || button !== 0 || !(currentTarget instanceof Element)) return;
      currentTarget.setPointerCapture(pointerId);
      press.current = { pointerId, x: pageX, y: pageY };
    },
    onPointerMove({ pointerId, pageX, pageY }: PointerEvent) {
      if (press.current?.pointerId !== pointerId) return;
      const [dx, dy] = [pageX - press.current.x, pageY - press.current.y];
      if (!hasDragged.current && Math.hypot(dx, dy) < SLACK) return;
      if (!hasDragged.current) onLift(square);
      hasDragged.current = true;
      setDrag({ from: square, dx, dy });
    },
    onPointerUp({ pointerId, clientX, clientY }: PointerEvent) {
      if (press.current?.pointerId !== pointerId) return;
      release();
      const to = document.elementFromPoint(clientX, clientY)?.getAttribute("data-square");
      if (hasDragged.current && to && to !== square) onDrop(square, to);
    },
    onPointerCancel: release,
    onClick({ detail }: MouseEvent) {
      // A mouse ends its drag with a click. A key's click has no detail.
      if (!hasDragged.current || detail === 0) onPick(square);
      hasDragged.current = false;
    },
  });

  return { drag, handlersOf, release };
}
