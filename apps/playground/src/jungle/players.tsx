import { createPiece } from "@jungle/board";
import type { Animal } from "@jungle/model";
import { animalsByRank, type Player, type Rules } from "@jungle/rules";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Match } from "./match.js";
import { playerName } from "./words.js";

/** Both players, each with their animals by rank. Those that were taken are faded. */
export function Players({ match }: { match: Match }) {
  return (
    <div class="players">
      <Side match={match} player="player1" />
      <Side match={match} player="player2" />
    </div>
  );
}

function Side({ match: { record, engine, level }, player }: { match: Match; player: Player }) {
  const { game } = record;
  const left = game.board.grid.flat().flatMap(({ piece }) => (piece?.owner === player ? [piece.animal] : []));
  const role = engine === player ? `Engine, level ${level}` : engine !== "none" && "You";
  return (
    <div class={!game.outcome && game.turn === player ? "player to-move" : "player"}>
      <p>
        <b>{playerName(player)}</b> <span>{[record[player], role].filter(Boolean).join(" · ")}</span>
      </p>
      <ul aria-label={`${playerName(player)}'s animals`}>
        {animalsByRank(game.rules).map((animal) => (
          <li key={animal} class={left.includes(animal) ? undefined : "taken"} title={animal}>
            <Token owner={player} animal={animal} rules={game.rules} />
            <span class="unseen">{left.includes(animal) ? animal : `${animal}, taken`}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Token({ owner, animal, rules }: { owner: Player; animal: Animal; rules: Rules }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => box.current?.replaceChildren(createPiece({ owner, animal }, { rules })),
    [owner, animal, rules],
  );
  return <div ref={box} />;
}
