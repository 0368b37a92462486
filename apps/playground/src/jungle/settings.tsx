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
  return (
    <div class="card jungle-settings">
      <Choice
        label="The engine plays"
        value={match.engine}
        options={OPPONENTS}
        onChange={(side) => onChange(withEngine(match, side))}
      />
      <Choice
        label="Level"
        value={match.level}
        options={MATCH_SCHEMA.level.map((level) => [level, level] as const)}
        onChange={(level) => onChange({ ...match, level })}
      />
    </div>
  );
}
