import type { RefusedMove, SelectedPiece } from "@jungle/board";
import { useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { Page } from "../ui/page.js";
import { useMediaQuery } from "../ui/use-media-query.js";
import { Board } from "./board.js";
import { isEngineTurn, type Match, movableSide, restarted, withMove, withUndo } from "./match.js";
import { MoveList } from "./move-list.js";
import { Players } from "./players.js";
import { RecordPanel } from "./record-panel.js";
import { RulesPanel, useNextRules } from "./rules-panel.js";
import { Settings } from "./settings.js";
import { jungleSnippet } from "./snippet.js";
import { Status } from "./status.js";
import { StorageNotice } from "./storage-notice.js";
import { useEngine } from "./use-engine.js";
import { useKeptMatch } from "./use-kept-match.js";
import { result } from "./words.js";
import "./jungle.css";

const TWO_COLUMNS = "(min-width: 52rem), (min-width: 34rem) and (orientation: landscape)";

/** A game of Jungle against the engine or a person. */
export function JunglePage({ query }: { query: string }) {
  const { match, fields, obstacle, linkProblem, update, replace, bringBack, adopt, returnToStored } =
    useKeptMatch(query);
  const { game } = match.record;
  const engine = useEngine(match, update);
  const [nextRules, setNextRules] = useNextRules(game.rules);
  const [selected, setSelected] = useState<SelectedPiece>();
  const [refused, setRefused] = useState<{ match: Match; move: RefusedMove }>();
  const [isTurned, setTurned] = useState(false);
  const isWide = useMediaQuery(TWO_COLUMNS);

  const undone = withUndo(match);
  const refusal = refused?.match === match ? refused.move : undefined;
  const status = <Status match={match} selected={selected} refusal={refusal} engine={engine} />;

  function select(piece: SelectedPiece | undefined) {
    setSelected(piece);
    setRefused(undefined);
  }

  function restart() {
    replace(restarted(match, nextRules));
    // The choice is spent, so a game that is brought back shows its own rules.
    setNextRules(game.rules);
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
      <div class={isWide ? "jungle wide" : "jungle"}>
        <div class="jungle-table">
          <Board
            position={game}
            seat={(match.engine === "player1") !== isTurned ? "player2" : "player1"}
            movable={movableSide(match)}
            arrows={engine.hint ? [engine.hint] : []}
            announce={false}
            onMove={(move) => update(withMove(match, move))}
            onSelect={select}
            onRefusal={(move) => setRefused({ match, move })}
            result={result(match)}
          />
          {!isWide && status}
        </div>
        <div class="jungle-side">
          <div class="card jungle-play">
            {isWide && status}
            <div class="row">
              <Button disabled={!undone} onClick={() => undone && update(undone)}>
                Undo
              </Button>
              <Button disabled={isEngineTurn(match) || game.outcome !== undefined} onClick={engine.ask}>
                Hint
              </Button>
              <Button onClick={() => setTurned(!isTurned)}>Flip</Button>
              <Button kind="primary" onClick={restart}>
                New game
              </Button>
            </div>
            {bringBack && (
              <Notice
                tone="info"
                actions={
                  <Button kind="small" onClick={bringBack}>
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
          <Settings match={match} onChange={update} />
          <div class="card drawers">
            <RulesPanel inForce={game.rules} rules={nextRules} onChange={setNextRules} onRestart={restart} />
            <RecordPanel text={fields.record} onOpen={(record) => replace({ ...match, record })} />
          </div>
        </div>
      </div>
    </Page>
  );
}
