import type { Animal, Owner } from "@jungle/model";
import { FACES } from "./faces.js";
import "./token.css";

/** A piece. Player 1's are round and light, and player 2's square and dark, so colour is not the only sign. */
export function Token({ owner, animal, rank }: { owner: Owner; animal: Animal; rank: number }) {
  const corner = owner === "player1" ? 29 : 17;
  return (
    <svg class={`token ${owner}`} viewBox="-35 -34 70 70" aria-hidden="true">
      <rect class="edge" x="-29" y="-25.5" width="58" height="58" rx={corner} />
      <rect class="top" x="-29" y="-29" width="58" height="58" rx={corner} />
      <g transform="translate(0 -1)">
        {FACES[animal].flatMap(([paint, path]) => [
          <path key={path} class={paint} d={path} />,
          <path key={`-${path}`} class={paint} d={path} transform="scale(-1 1)" />,
        ])}
      </g>
      <circle class="badge" cx="22.5" cy="23" r="11.5" />
      <text x="22.5" y="29.3">
        {rank}
      </text>
    </svg>
  );
}
