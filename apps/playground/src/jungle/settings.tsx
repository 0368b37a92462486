import { useRef } from "preact/hooks";
import { Choice } from "../ui/choice.js";
import { MATCH_SCHEMA, type Match, withEngine } from "./match.js";

/** No one is in the middle, so that an arrow key reaches it from either side without passing the other. */
const OPPONENTS = [
  ["player2", "Player 2"],
  ["none", "No one"],
  ["player1", "Player 1"],
] as const;

/** Which side the engine plays, and how well. */
export function Settings({ match, onChange }: { match: Match; onChange: (match: Match) => void }) {
  const lastChoice = useRef<Match | undefined>(undefined);
  function choose(side: Match["engine"]) {
    lastChoice.current = withEngine(match, side, lastChoice.current);
    onChange(lastChoice.current);
  }
  return (
    <div class="card jungle-settings">
      <Choice label="The engine plays" value={match.engine} options={OPPONENTS} onChange={choose} />
      <Choice
        label="Level"
        value={match.level}
        options={MATCH_SCHEMA.level.map((level) => [level, level] as const)}
        onChange={(level) => onChange({ ...match, level })}
      />
    </div>
  );
}
