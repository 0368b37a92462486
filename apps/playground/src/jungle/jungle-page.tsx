import { useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { Choice } from "../ui/choice.js";
import { Notice } from "../ui/notice.js";
import { Page } from "../ui/page.js";
import { Board } from "./board/board.js";
import {
  isEngineTurn,
  isUnderWay,
  MATCH_SCHEMA,
  type Match,
  restarted,
  withMove,
  withUndo,
} from "./match.js";
import { MoveList } from "./move-list.js";
import { type Pick, pickSquare } from "./pick-square.js";
import { Players } from "./players.js";
import { RecordPanel } from "./record-panel.js";
import { RulesPanel } from "./rules-panel.js";
import { jungleSnippet } from "./snippet.js";
import { Status } from "./status.js";
import { StorageNotice } from "./storage-notice.js";
import { useEngine } from "./use-engine.js";
import { useKeptMatch } from "./use-kept-match.js";
import "./jungle.css";

const OPPONENTS = [
  ["player2", "Player 2"],
  ["player1", "Player 1"],
  ["none", "No one"],
] as const;

/** A game of Jungle against the engine or a person. */
export function JunglePage({ query }: { query: string }) {
  const { match, fields, obstacle, linkProblem, setMatch, adopt, returnToStored } = useKeptMatch(query);
  const engine = useEngine(match, setMatch);
  const [picked, setPicked] = useState<Pick & { match: Match }>();
  const [replaced, setReplaced] = useState<Match>();
  const [isTurned, setTurned] = useState(false);

  const { game } = match.record;
  const { selected, refusal }: Pick = picked?.match === match ? picked : {};
  const undone = withUndo(match);

  function pick(square: string) {
    const result = pickSquare(match, selected, square);
    if (!result.move) return setPicked({ ...result, match });
    setMatch(withMove(match, result.move));
    setReplaced(undefined);
  }

  function replace(next: Match) {
    // A game in which only the engine has moved does not displace the one on offer.
    if (isUnderWay(match) && (undone || !replaced)) setReplaced(match);
    setMatch(next);
  }

  function bringBack(earlier: Match) {
    setMatch(earlier);
    setReplaced(undefined);
  }

  return (
    <Page
      title="Jungle"
      lead="Eight animals, two lakes and a den to reach."
      path="jungle"
      fields={fields}
      linkProblem={linkProblem}
      code={jungleSnippet(match)}
      packages={["@jungle/rules", "@jungle/engine", "@jungle/cli-symbols"]}
    >
      {obstacle && <StorageNotice obstacle={obstacle} onAdopt={adopt} onReturn={returnToStored} />}
      <div class="jungle">
        <Board
          game={game}
          isFlipped={(match.engine === "player1") !== isTurned}
          selected={selected}
          hint={engine.hint}
          onPick={pick}
          onCancel={() => setPicked(undefined)}
        />
        <div class="jungle-side">
          <div class="card jungle-play">
            <Status match={match} selected={selected} refusal={refusal} engine={engine} />
            <div class="row">
              <Button disabled={!undone} onClick={() => undone && setMatch(undone)}>
                Undo
              </Button>
              <Button disabled={isEngineTurn(match) || game.outcome !== undefined} onClick={engine.ask}>
                Hint
              </Button>
              <Button onClick={() => setTurned(!isTurned)}>Flip</Button>
              <Button kind="primary" onClick={() => replace(restarted(match, game.rules))}>
                New game
              </Button>
            </div>
            {replaced && (
              <Notice
                tone="info"
                actions={
                  <Button kind="small" onClick={() => bringBack(replaced)}>
                    Bring it back
                  </Button>
                }
              >
                This game has replaced another.
              </Notice>
            )}
            <Players match={match} />
            <MoveList game={game} />
          </div>
          <div class="card jungle-settings">
            <Choice
              label="The engine plays"
              value={match.engine}
              options={OPPONENTS}
              onChange={(side) => setMatch({ ...match, engine: side })}
            />
            <Choice
              label="Level"
              value={match.level}
              options={MATCH_SCHEMA.level.map((level) => [level, level] as const)}
              onChange={(level) => setMatch({ ...match, level })}
            />
          </div>
          <div class="card drawers">
            <RulesPanel match={match} onRestart={(rules) => replace(restarted(match, rules))} />
            <RecordPanel text={fields.record} onOpen={(record) => replace({ ...match, record })} />
          </div>
        </div>
      </div>
    </Page>
  );
}
