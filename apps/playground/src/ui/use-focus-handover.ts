import { useLayoutEffect, useRef } from "preact/hooks";

/** The ref of a button that, if it goes away while it has the focus, leaves that with what stood around it. */
export function useFocusHandover() {
  const ref = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const button = ref.current;
    return () => {
      if (!button || button !== document.activeElement) return;
      const ancestors: HTMLElement[] = [];
      for (let each = button.parentElement; each; each = each.parentElement) ancestors.push(each);
      // Which of them stay is known only once the render is over.
      queueMicrotask(() => {
        const heir = ancestors.find(({ isConnected }) => isConnected);
        if (!heir || document.activeElement !== document.body) return;
        if (!heir.hasAttribute("tabindex")) heir.tabIndex = -1;
        heir.focus({ preventScroll: true });
      });
    };
  }, []);
  return ref;
}
