import { type BoardOptions, BoardView } from "@jungle/board";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props extends BoardOptions {
  /** How the game ended, to show over the board. */
  result: string | undefined;
}

/** `@jungle/board` as a component. */
export function Board({ result, ...options }: Props) {
  const container = useRef<HTMLDivElement>(null);
  const view = useRef<BoardView>(null);
  useLayoutEffect(() => {
    if (container.current) view.current = new BoardView(container.current, options);
    return () => view.current?.destroy();
  }, []);
  useLayoutEffect(() => view.current?.set(options));

  return (
    <div class="board-frame">
      <div ref={container} />
      {result && (
        <p class="board-result" aria-hidden="true">
          {result}
        </p>
      )}
    </div>
  );
}
