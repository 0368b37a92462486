import { useLayoutEffect, useRef } from "preact/hooks";

/** The ref of a box that scrolls to its end whenever `length` changes. */
export function useScrollToEnd(length: number) {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (length > 0) box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [length]);
  return box;
}
