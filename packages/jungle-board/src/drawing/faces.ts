import type { Animal } from "@jungle/model";

/** A `cut` has the colour of the piece, and so carves into the ink. */
type Layer = readonly [paint: "ink" | "cut" | "ink-line" | "cut-line", path: string];

const dot = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 0 1 ${2 * radius} 0a${radius} ${radius} 0 0 1 ${-2 * radius} 0Z`;

const BIG_CAT_MUZZLE: readonly Layer[] = [
  ["cut", "M0 3C4 3 7.5 6 7.5 9.5C7.5 13 4 14.5 0 14.5Z"],
  ["ink", "M0 5H3.2L0 8.5Z"],
  ["ink-line", "M0 8V9.5Q2 12.5 4.5 10.5"],
];

/** The right half of each face, in a square from -24 to 24, bottom layer first. The left half mirrors it. */
export const FACES: Record<Animal, readonly Layer[]> = {
  rat: [
    ["ink", dot(11.5, -9.5, 8)],
    ["cut", dot(12, -10, 4.6)],
    ["ink", "M0-8C7-8 11.5-4 11.5 2C11.5 8 5 13 0 18Z"],
    ["ink", dot(0, 17.5, 2.6)],
    ["cut", dot(4.8, 2.5, 1.8)],
    ["ink-line", "M8 11.5L17 10M6 14.5L14 17"],
  ],
  cat: [
    ["ink", "M0-9H5L14.5-18L15.5-3C18.5 8 11 16 0 16Z"],
    ["cut", "M9-8.5L12.5-12.3L13-6ZM3.2 1.5Q6.5-4 11.5-.5Q8 5.5 3.2 1.5ZM0 6H2.2L0 8.5Z"],
    ["ink-line", "M7.2-1V2.5M16 6L22 5M14.5 10L20 12.5"],
    ["cut-line", "M0 8.5Q1.5 12 4.5 10.5"],
  ],
  dog: [
    ["ink", "M0-16C7-16 10-12 10.5-6L11.5 7C11.5 14 6 18 0 18Z"],
    ["ink", "M10.5-15C18-15 22.5-4 21 4C20 9 14.5 8 14 2C13.5-4 13.5-10 10.5-15Z"],
    ["cut", `${dot(5.2, -5, 1.9)}M0-1C4 0 8 5 8 9.5C8 13.5 4 15.5 0 15.5Z`],
    ["ink", "M0 3.5C5 3.5 4 8 0 8.5Z"],
    ["ink-line", "M0 8V10Q2 13 4.8 10.8"],
  ],
  wolf: [
    ["ink", "M0-10L4.5-11L13-21L15-6L20 3L15 4L16.5 9L8 12L4 20.5H0Z"],
    ["cut", "M8.2-10.5L11.5-14.8L12.3-7.5ZM3.3 .5L11.5-3.5L8.8 1.8ZM0 13.5H3L0 17.5Z"],
    ["cut-line", "M3.2 4.5L4.5 10"],
  ],
  leopard: [
    ["ink", dot(12, -12.5, 5)],
    ["ink", "M0-15C10-15 16.5-8 16.5 1C16.5 10 9 17.5 0 17.5Z"],
    ["cut", `${dot(13, -13.5, 2)}M3.3-.5Q6-5 10.5-3Q8.5 1.5 3.3-.5Z`],
    ["cut", dot(0, -11.5, 1.4) + dot(4.8, -11, 1.3) + dot(2.3, -7, 1.2) + dot(8.3, -7.8, 1.3)],
    ["cut", dot(13.2, -1.5, 1.2) + dot(9.8, 3.5, 1.3) + dot(13.4, 4, 1.1) + dot(10.8, 8.5, 1.3)],
    ...BIG_CAT_MUZZLE,
  ],
  tiger: [
    ["ink", dot(13, -13, 5.2)],
    ["ink", "M0-16C10-16 16-10 17.5-2L21 4L17.5 5L18.5 10L14 10.5C11 15 6 18 0 18Z"],
    ["cut", `${dot(14, -14, 2)}M3.5-.3L10.5-3.5Q9.5 2 3.5-.3Z`],
    ["cut", "M0-13.5L8-12L0-11ZM0-9L6.5-7.6L0-6.6ZM17-3.5L11.5 1.5L18-.5ZM17.5 3L9.5 5.5L16 6.5Z"],
    ["cut-line", "M0-13V-4"],
    ...BIG_CAT_MUZZLE,
  ],
  lion: [
    [
      "ink",
      "M0-22L5-18.5L11-19.5L13.5-14L19.5-11.5L18.5-5.5L22.5 0L18.5 5L19.5 11.5L13.5 13.5L11 19.5L5 18.5L0 22.5Z",
    ],
    ["cut", `M0-11C7-12 11-7 11 0C11 7 6 14.5 0 14.5Z${dot(9.5, -9.5, 3.3)}`],
    ["ink", `${dot(4.8, -2.5, 1.5)}M0 3H3.4L0 6.8Z`],
    ["ink-line", "M0 6V8Q2 11 4.5 8.8"],
  ],
  elephant: [
    ["ink", "M10-13C17-18 23-12 22.5-4C22 3 18 9 13.5 9C11.5 9 10.5 6 11 3C12.5-2 12.5-8 10-13Z"],
    ["ink", "M0-16C6-16 9.5-11 9.5-4C9.5 1 7 4 4.2 6L3.2 19.5Q3 22 0 22Z"],
    ["ink", "M6.2 7.2L8.5 5.8Q9 12 12.5 16Q6.5 14.5 6.2 7.2Z"],
    ["cut", dot(5, -4, 1.6)],
    ["cut-line", "M0 9H1.5M0 12.5H1.3M0 16H1.1"],
  ],
};
