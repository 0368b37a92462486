import { type BoardOptions, BoardView } from "@jungle/board";
import { useLayoutEffect, useRef } from "preact/hooks";

/** `@jungle/board` as a component. */
export function Board(options: BoardOptions) {
  const container = useRef<HTMLDivElement>(null);
  const view = useRef<BoardView>(null);
  useLayoutEffect(() => {
    view.current = new BoardView(container.current, options);
    return () => view.current?.destroy();
  }, []);
  useLayoutEffect(() => view.current?.set(options));
  return <div class="board-frame" ref={container} />;
}
