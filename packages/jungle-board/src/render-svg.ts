import { refuse, requireKeys } from "./checks.js";
import { toMarkup } from "./drawing/markup.js";
import { drawHighlights, drawOverlays } from "./drawing/overlays.js";
import { BASE_PAINT } from "./drawing/paints.js";
import { onSquare, type Shape, svg } from "./drawing/shape.js";
import { drawTerrain } from "./drawing/terrain.js";
import { drawArt, ON_SQUARE } from "./drawing/token.js";
import type { BoardOptions, RankedPiece } from "./options.js";
import { ranked } from "./pieces.js";
import type { ColorRule } from "./read-shapes.js";
import { describePicture, type Scene, sceneOf } from "./scene.js";
import { defaultSettings, withOptions } from "./settings.js";
import { FILES, RANKS } from "./squares.js";

/** The options of a board that say what it shows. */
export interface SvgOptions
  extends Pick<
    BoardOptions,
    "position" | "lastMove" | "seat" | "coordinates" | "arrows" | "marks" | "drawing" | "language" | "words"
  > {
  /** `"animals"` by default. Your own function gives a character to put on the usual token. */
  readonly pieces?: "animals" | "chinese" | ((piece: RankedPiece) => string) | undefined;
}

const KEYS: readonly (keyof SvgOptions)[] = [
  "position",
  "lastMove",
  "seat",
  "coordinates",
  "arrows",
  "marks",
  "drawing",
  "pieces",
  "language",
  "words",
];

const PLAIN_COLOR: ColorRule = {
  expected: "a colour that needs no page: a name, #hex, rgb() or hsl()",
  test: (color) =>
    /^([a-z]+|#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|(rgb|hsl)a?\([\d\s.,%/deg+-]+\))$/i.test(color),
};

/** The frame's width, at 100 units a square. */
const RIM = 37;

/**
 * A position as the text of an SVG file, in the default light colours. It needs no page, and refers to nothing outside
 * itself. It measures 774 by 974, or 700 by 900 without coordinates, and scales to any size. Your own colours must be
 * a name, `#hex`, `rgb()` or `hsl()`. Text is drawn with the viewer's fonts.
 * @throws {@link BoardError} for a bad option.
 */
export function renderSvg(options: SvgOptions = {}): string {
  const settings = withOptions(defaultSettings(), requireKeys(options, KEYS, "the options"), PLAIN_COLOR);
  const scene = sceneOf({ settings });
  const rim = settings.coordinates ? RIM : 0;
  const [width, height] = [FILES * 100 + 2 * rim, RANKS * 100 + 2 * rim];
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `${-rim} ${-rim} ${width} ${height}`,
    width,
    height,
    role: "img",
    lang: scene.words.lang,
    ...BASE_PAINT,
  };
  return toMarkup(
    svg(
      "svg",
      root,
      svg("title", {}, describePicture(scene)),
      ...(settings.coordinates ? drawFrame(scene, width, height) : []),
      svg("rect", { width: FILES * 100, height: RANKS * 100, fill: "var(--grass)" }),
      ...drawTerrain(scene.squares),
      ...drawHighlights(scene),
      ...drawPieces(scene),
      ...drawOverlays(scene),
    ),
  );
}

function drawFrame({ squares }: Scene, width: number, height: number): Shape[] {
  const ranks = squares
    .filter(({ x }) => x === 0)
    .map(({ name, y }) => svg("text", { x: -RIM / 2, y: y * 100 + 58 }, name[1]));
  const files = squares
    .filter(({ y }) => y === 0)
    .map(({ name, x }) => svg("text", { x: x * 100 + 50, y: RANKS * 100 + 26 }, name[0]));
  return [
    svg("rect", { x: -RIM, y: -RIM, width, height, rx: 26, fill: "var(--frame)" }),
    svg("g", { fill: "var(--coordinates)", "font-family": "monospace", "font-size": 24 }, ...ranks, ...files),
  ];
}

function drawPieces({ squares, position, settings }: Scene): Shape[] {
  return squares.flatMap((square) => {
    if (!square.cell.piece) return [];
    const piece = ranked(square.cell.piece, position.rules);
    const art = drawArt(piece, settings.pieces);
    if (!Array.isArray(art)) refuse(`What pieces gives for the ${piece.animal}`, "a string", art);
    return onSquare(square, svg("g", { class: piece.owner, transform: ON_SQUARE }, ...art));
  });
}
