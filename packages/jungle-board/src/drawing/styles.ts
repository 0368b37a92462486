/** Users set `--jungle-NAME`, and the rules below read `--NAME`. */
const COLOURS: Record<string, readonly [light: string, dark: string, forced: string]> = {
  frame: ["#173a2d", "#1c3328", "Canvas"],
  coordinates: ["#d5e4cf", "#d5e4cf", "CanvasText"],
  grass: ["#b9d29a", "#3c5f44", "Canvas"],
  water: ["#5aa9c4", "#215f7a", "Canvas"],
  trap: ["#e9dbb0", "#9a8c60", "Canvas"],
  den: ["#1d2a20", "#1d2a20", "Canvas"],
  player1: ["#fbd97f", "#fbd97f", "Canvas"],
  "player1-ink": ["#3b2a0c", "#3b2a0c", "CanvasText"],
  player2: ["#a32f24", "#c23d2e", "CanvasText"],
  "player2-ink": ["#fff1dc", "#fff1dc", "Canvas"],
  selection: ["#173d2e", "#f6fbe9", "Highlight"],
  "last-move": ["#fff8cf99", "#fff3b045", "transparent"],
  arrow: ["#2456c9", "#3f7ff0", "LinkText"],
};

const colours = Object.entries(COLOURS);

/** Lengths are in `cqw`, hundredths of the board's width, so that it looks the same at any size. */
const STYLES = `
:host { display: block; width: 100%; container-type: inline-size; }
:host > * {
  ${colours.map(([name, [light, dark]]) => `--${name}: var(--jungle-${name}, light-dark(${light}, ${dark}));`).join("")}
  --time: var(--jungle-move-time, 0.26s);
  --radius: var(--jungle-radius, 3.4cqw);
  direction: ltr;
  letter-spacing: normal;
  text-indent: 0;
  text-transform: none;
  forced-color-adjust: none;
  -webkit-user-select: none;
  user-select: none;
}
[hidden] { display: none !important; }
svg { stroke-linecap: round; stroke-linejoin: round; }
text { font-family: system-ui, sans-serif; font-style: normal; font-weight: 700; text-anchor: middle; }
.player1 { --top: var(--player1); --ink: var(--player1-ink); --edge: oklch(from var(--top) calc(l - 0.27) calc(c * 1.1) calc(h - 12)); }
.player2 { --top: var(--player2); --ink: var(--player2-ink); --edge: color-mix(in srgb, var(--top) 50%, black); }

.frame {
  --rim: 4.8cqw;
  position: relative;
  isolation: isolate;
  display: grid;
  grid-template: auto var(--rim) / var(--rim) 1fr;
  padding: var(--rim) var(--rim) 0 0;
  border-radius: var(--radius);
  background: var(--frame);
  box-shadow: inset 0 0 0 1px #ffffff1a;
  color: var(--coordinates);
  font: 600 clamp(2.3cqw, 12px, 3.6cqw) / 1 ui-monospace, Menlo, Consolas, monospace;
}
.ranks, .files { display: grid; grid-auto-columns: 1fr; grid-auto-rows: 1fr; place-items: center; }
.files { grid-column: 2; grid-auto-flow: column; }
.frame.bare { display: block; padding: 0; background: none; box-shadow: none; }
.bare :is(.ranks, .files) { display: none; }
.voice { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%); }

.field { position: relative; aspect-ratio: 7 / 9; }
.field > * { position: absolute; inset: 0; width: 100%; height: 100%; }
.field > svg, .pieces { pointer-events: none; }
.image { outline: none; }

.terrain { border-radius: calc(var(--radius) * 0.4); background: var(--grass); }
.moss { fill: oklch(from var(--grass) calc(l - 0.03) c h); }
.tuft { fill: none; stroke: color-mix(in oklab, var(--grass) 60%, light-dark(#3a6a20, #86b878)); stroke-width: 3; }
.lake { fill: var(--water); stroke: color-mix(in oklab, var(--grass), light-dark(#ffffee, #c0dcb0) 55%); stroke-width: 6; }
.lake-lines { stroke: #ffffff2e; stroke-width: 2; }
.waves { fill: none; stroke: #ffffff80; stroke-width: 3; }
.sand { fill: var(--trap); }
.trap-ring, .trap-tooth { color: color-mix(in oklab, var(--trap) 45%, light-dark(#4a2a00, #140c00)); }
.trap-ring { fill: none; stroke: currentColor; stroke-width: 5; }
.trap-tooth { fill: currentColor; }
.den { fill: var(--den); }
.den-rock { fill: oklch(from var(--top) clamp(0.6, l, 0.84) calc(c * 1.1) h); }
.last-move { fill: var(--last-move); }

table, tbody { display: grid; grid-auto-rows: 1fr; }
tr { display: grid; grid-template-columns: repeat(7, 1fr); }
td { position: relative; padding: 0; }
button {
  position: absolute;
  inset: 0;
  width: 100%;
  padding: 0;
  border: 0;
  border-radius: 14%;
  outline: none;
  background: none;
  cursor: pointer;
  touch-action: manipulation;
  -webkit-tap-highlight-color: transparent;
}
@media (hover: hover) { button:hover { background: #ffffff38; } }
/* Only these squares hold a finger back from scrolling the page. */
button.movable { cursor: grab; touch-action: pinch-zoom; }
.field:has(.dragged) button { cursor: grabbing; }
button[aria-pressed] { background: #ffffff59; box-shadow: inset 0 0 0 0.6cqw var(--selection); }
button.prey { background: var(--selection); box-shadow: 0 0 0 0.4cqw var(--selection), 0 0 0 1cqw #ffffff73; }
.destination::after {
  position: absolute;
  inset: 36%;
  border-radius: 50%;
  background: var(--selection);
  box-shadow: 0 0 0 0.8cqw #ffffff47;
  opacity: 0.85;
  content: "";
}
/* On the cell, so that the ring is above the pieces and the button's own marks stay below them. */
td:has(:focus-visible)::after {
  position: absolute;
  inset: 0;
  z-index: 4;
  border-radius: 14%;
  outline: 3px solid #10221a;
  box-shadow: inset 0 0 0 3px #fff;
  content: "";
  pointer-events: none;
}

.piece {
  position: absolute;
  z-index: 2;
  width: calc(100% / 7);
  translate: var(--square);
  transition: translate var(--time) cubic-bezier(0.3, 0.7, 0.3, 1), opacity var(--time), display var(--time) allow-discrete;
}
/* Not displayed, so that it comes back in its place and does not slide there. */
.piece.absent { z-index: 1; display: none; opacity: 0; }
.piece.dragged { z-index: 5; translate: var(--hand); transition: none; }
.piece .token { transition: scale calc(var(--time) / 2); }
.piece .disc { filter: drop-shadow(0 0.4cqw 0.4cqw #0b1f1359); }
.selected .token { scale: 1.08; }

.token { position: relative; aspect-ratio: 1; }
.token > * { position: absolute; inset: 0; width: 100%; height: 100%; object-fit: contain; }
.disc { overflow: visible; }
.edge { fill: var(--edge); }
.top { fill: var(--top); stroke: var(--edge); }
/* The thin stroke hides the seam between a face's two halves. */
.ink { fill: var(--ink); stroke: var(--ink); stroke-width: 0.6; }
.cut { fill: var(--top); stroke: var(--top); stroke-width: 0.4; }
.ink-line { fill: none; stroke: var(--ink); stroke-width: 1.3; }
.cut-line { fill: none; stroke: var(--top); stroke-width: 1.3; }
.groove { fill: none; stroke: var(--ink); opacity: 0.35; }
.character {
  fill: var(--ink);
  font-family: var(--jungle-piece-font, "Kaiti SC", KaiTi, "Noto Serif CJK SC", "Songti SC", serif);
  font-size: 32px;
}
.rank circle { fill: #fffdf6; stroke: var(--edge); stroke-width: 1.5; }
.rank text { fill: #20271f; font-size: 18px; }

.shapes { z-index: 3; color: var(--arrow); }
.arrow { fill: currentColor; stroke: #fff; stroke-width: 5; paint-order: stroke; opacity: 0.88; }
.ring { fill: none; stroke: currentColor; stroke-width: 7; }
.badge { fill: currentColor; stroke: #fff; stroke-width: 2.5; }
/* White on a dark badge, and black on a light one. */
.badge-text { fill: oklch(from currentColor clamp(0, (0.68 - l) * 1000, 1) 0 0); font-size: 24px; }

/* Too small to read. */
@container (width < 200px) { .frame span, .frame .rank { display: none; } }
@media (prefers-reduced-motion: reduce) { .piece, .piece .token { transition: none; } }
@media (forced-colors: active) {
  :host > * { ${colours.map(([name, [, , forced]]) => `--${name}: ${forced};`).join("")} }
  .player1, .player2 { --edge: CanvasText; }
  .terrain { outline: 1px solid CanvasText; }
  .moss { fill: none; stroke: GrayText; }
  .tuft { display: none; }
  .lake, .lake-lines, .waves { stroke: CanvasText; }
  .trap-ring, .trap-tooth { color: CanvasText; }
  .den-rock { fill: var(--top); stroke: CanvasText; stroke-width: 4; }
  .top { stroke-width: 2; }
  .last-move { stroke: Highlight; stroke-width: 5; stroke-dasharray: 8 12; }
}
`;

const sheets = new WeakMap<Document, CSSStyleSheet>();

/**
 * An element for `page` that holds `content` in a shadow tree, which keeps styles and ids from crossing either way.
 * The sheet is constructed, so there is none to load, and no Content-Security-Policy forbids it.
 */
export function styledHost(page: Document, content: Element): HTMLElement {
  let sheet = sheets.get(page);
  if (!sheet) {
    // A sheet serves only the document of the window that made it.
    sheet = new (page.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(STYLES);
    sheets.set(page, sheet);
  }
  const host = page.createElement("div");
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];
  root.append(content);
  return host;
}
