import type { Face } from "@arena/dice";

const SQUARE = "M5 5h30v30H5z";
const DISC = "M3 20a17 17 0 1 0 34 0a17 17 0 1 0-34 0";

/** The outlines that players know, by the number of sides. */
const OUTLINES: Readonly<Record<string, string>> = {
  4: "M20 1.5 38.5 33H1.5z",
  6: SQUARE,
  8: "M20 1.5 38.5 20 20 38.5 1.5 20z",
  10: "M20 2 37 17v8L20 38 3 25v-8z",
  12: "M20 2 38 15 31 36H9L2 15z",
  20: "M20 2 36 11v18L20 38 4 29V11z",
  F: SQUARE,
  "F.1": SQUARE,
};

const STATES = ["exploded", "rerolled", "dropped", "success", "failure"] as const;

/** One throw. What became of it is written under it, and drawn as well. */
export function Die({ face }: { face: Face }) {
  const { sides, rolled, value } = face;
  const states = STATES.filter((state) => face[state]);
  const shown = typeof sides === "string" && value > 0 ? `+${value}` : String(value).replace("-", "−");
  return (
    <li class={["die", ...states.map((state) => `is-${state}`)].join(" ")}>
      <svg viewBox="0 0 40 40" role="img" aria-label={`d${sides} showing ${value}`}>
        <path d={OUTLINES[sides] ?? DISC} />
        <text
          x="20"
          y={sides === 4 ? 22.5 : 20.5}
          font-size={Math.min(17, 48 / shown.length)}
          text-anchor="middle"
          dominant-baseline="central"
        >
          {shown}
        </text>
        {(face.dropped || face.rerolled) && <line x1="5" y1="35" x2="35" y2="5" />}
      </svg>
      {[...(value === rolled ? [] : [`was ${rolled}`]), ...states].map((note) => (
        <small key={note}>{note}</small>
      ))}
    </li>
  );
}
