/**
 * Scrolls a `Scroller` as little as it takes to show one of its items, whose top wins if it is too tall.
 * `scrollIntoView` would move the page too.
 */
export function reveal(box: HTMLElement, item: HTMLElement): void {
  const margin = 6;
  const top = item.offsetTop - margin;
  const bottom = item.offsetTop + item.offsetHeight + margin;
  box.scrollTop = Math.min(top, Math.max(box.scrollTop, bottom - box.clientHeight));
}
