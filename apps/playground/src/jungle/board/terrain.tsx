import type { Square } from "./squares.js";

const WAVE = "q6-7 12 0t12 0t12 0";

/** The ground, at 100 units a square. */
export function Terrain({ squares }: { squares: readonly Square[] }) {
  const water = squares.filter(({ cell }) => cell.cellType === "water");
  const isWater = (x: number, y: number) => water.some((square) => square.x === x && square.y === y);
  const lakeCorners = water.filter(({ x, y }) => !isWater(x - 1, y) && !isWater(x, y - 1));
  return (
    <svg class="terrain" viewBox="0 0 700 900" aria-hidden="true">
      {squares.map(({ name, x, y }) => (
        <rect
          key={name}
          class={(x + y) % 2 ? "grass" : "moss"}
          x={x * 100}
          y={y * 100}
          width="101"
          height="101"
        />
      ))}
      {lakeCorners.map(({ name, x, y }) => (
        <g key={name} transform={`translate(${x * 100} ${y * 100})`}>
          <rect class="lake" x="3" y="3" width="194" height="294" rx="22" />
          <path class="lake-lines" d="M100 8V292M8 100H192M8 200H192" />
        </g>
      ))}
      {squares.map((square) => (
        <g
          key={square.name}
          class={square.cell.initialOwner}
          transform={`translate(${square.x * 100} ${square.y * 100})`}
        >
          <Feature square={square} />
        </g>
      ))}
    </svg>
  );
}

function Feature({ square: { cell, x, y } }: { square: Square }) {
  switch (cell.cellType) {
    case "water":
      return (
        <path class="waves" d={(x + y) % 2 ? `M20 40${WAVE}M42 64${WAVE}` : `M42 38${WAVE}M22 62${WAVE}`} />
      );
    case "trap":
      return (
        <>
          <rect class="sand" x="5" y="5" width="90" height="90" rx="16" />
          <circle class="trap-ring" cx="50" cy="50" r="29" />
          {Array.from({ length: 10 }, (_, tooth) => (
            <path
              key={tooth}
              class="trap-tooth"
              d="M43 22L50 37L57 22Z"
              transform={`rotate(${tooth * 36} 50 50)`}
            />
          ))}
        </>
      );
    case "den":
      return (
        <>
          <rect class="den" x="5" y="5" width="90" height="90" rx="16" />
          <path class="den-rock" d="M15 78C15 40 30 20 50 20S85 40 85 78Z" />
          <path class="den" d="M35 79V62a15 17 0 0 1 30 0V79Z" />
        </>
      );
    default:
      return (x * 3 + y * 5) % 7 === 1 ? (
        <path class="tuft" d="M68 82q-1-9-7-13M73 82q0-12 2-18M78 82q2-7 8-10" />
      ) : null;
  }
}
