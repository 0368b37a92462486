import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { attempt } from "../attempt.js";
import { DocumentBar } from "../documents/document-bar.js";
import { useInput } from "../documents/use-input.js";
import { readWantedChance } from "../duel/balance/wanted-chance.js";
import { Editor } from "../editor/editor.js";
import { useJob } from "../jobs/use-job.js";
import { useSettled } from "../jobs/use-settled.js";
import { Examples } from "../ui/examples.js";
import { Notice } from "../ui/notice.js";
import { Page } from "../ui/page.js";
import { BalancePanel } from "./balance/balance-panel.js";
import type { BalanceQuestion, Search, Verdict } from "./balance/find-balance.js";
import { BATTLE_EXAMPLES } from "./examples.js";
import { GAMES } from "./games.js";
import { LevelsPanel } from "./levels/levels-panel.js";
import { type Curve, type LevelsQuestion, MAX_CURVES } from "./levels/trace-curves.js";
import type { EncounterOdds, OddsQuestion } from "./odds/estimate-odds.js";
import { OddsPanel } from "./odds/odds-panel.js";
import { Panel } from "./panel.js";
import { PlayPanel } from "./play/play-panel.js";
import type { Play, Scene } from "./play/replay.js";
import { readGame, withContent } from "./read-game.js";
import { ODDS_BATTLES } from "./sample-sizes.js";
import { battleSnippet } from "./snippet.js";
import { subjectOf, trialsOf } from "./subject.js";
import { useLastEdit } from "./use-last-edit.js";
import "./battle.css";

// A worker each, so that a turn never waits for a simulation.
const spawnPlayer = () => new Worker(new URL("./play/play.worker.ts", import.meta.url), { type: "module" });
const spawnOdds = () => new Worker(new URL("./odds/odds.worker.ts", import.meta.url), { type: "module" });
const spawnTracer = () =>
  new Worker(new URL("./levels/levels.worker.ts", import.meta.url), { type: "module" });
const spawnBalancer = () =>
  new Worker(new URL("./balance/balance.worker.ts", import.meta.url), { type: "module" });

/** A game's content, its battles to play, their odds, and a number to balance. */
export function BattlePage({ query }: { query: string }) {
  const { input, edit, add, documents } = useInput(GAMES, query);
  const typed = useMemo(() => readGame(input.content), [input.content]);
  const lastGood = useMemo(() => readGame(input.lastGood).game, [input.lastGood]);
  const game = typed.game ?? lastGood;
  const isBehind = !typed.game;
  const subject = game && subjectOf(game, input);
  const { value: chance, problem: chanceProblem } = attempt(() => readWantedChance(input.chance));

  const content = game?.text;
  const { encounter, journey, of, adjust } = subject ?? {};
  const lastEdit = useLastEdit(content);
  const [applied, setApplied] = useState<string>();
  // The editor needs telling once. If that text comes back later, it is as another document.
  useLayoutEffect(() => setApplied(undefined), [applied]);
  const { seed, choices, player } = input;
  const play = useComplete({ content, encounter, seed, choices, player });
  const oddsQuestion = useComplete({ content, before: lastEdit.before });
  const position = subject?.encounters.indexOf(subject.encounter) ?? 0;
  const levelsQuestion = useComplete({ content, first: position - (position % MAX_CURVES) });
  const balanceQuestion = useComplete({ content, encounter, journey, of, adjust, chance });
  const playing = useJob<Play, Scene>(spawnPlayer, play);
  const odds = useJob<OddsQuestion, EncounterOdds[], EncounterOdds[]>(spawnOdds, useSettled(oddsQuestion));
  const balancing = useJob<BalanceQuestion, Verdict, Search>(spawnBalancer, useSettled(balanceQuestion));
  const levels = useJob<LevelsQuestion, Curve[], Curve[]>(spawnTracer, useSettled(levelsQuestion));
  const rows = odds.reply?.value ?? odds.progress;

  function write(text: string) {
    const changes = withContent(text, game, { ...input, ...subject });
    const wereOddsIn = rows?.every((row) => row.failure || row.odds?.battles === ODDS_BATTLES) ?? false;
    if (game && changes.lastGood === "") lastEdit.note(text, wereOddsIn);
    edit(changes);
  }

  // Several answers may meet one formula, each with other numbers in its message.
  const places = [playing.reply?.value, ...(rows ?? []), ...(levels.reply?.value ?? [])].flatMap(
    (answer) => answer?.failure?.places ?? [],
  );
  const faultsInPlay = places.filter(
    ({ path }, index) => places.findIndex((one) => one.path === path) === index,
  );

  const code =
    play &&
    battleSnippet({
      play,
      playing: playing.shown,
      odds: odds.shown?.value ?? odds.progress,
      curves: levels.shown?.value,
      question: balanceQuestion,
      isBalanceRefused: balancing.shown?.problem !== undefined,
    });
  return (
    <Page
      title="Battle"
      lead="Play a game's encounters, edit them, and see the odds move."
      documents={documents}
      code={code}
      packages={["@rpg/battle"]}
    >
      <DocumentBar documents={documents} />
      {subject ? (
        <Panel title="Play" isBehind={isBehind}>
          <PlayPanel
            key={documents.list.current.key}
            input={input}
            subject={subject}
            job={playing}
            onEdit={edit}
          />
        </Panel>
      ) : (
        <Notice tone="info">There is nothing to play until the content below is mended.</Notice>
      )}
      <div class="columns">
        <div class="stack battle-content">
          <Editor
            label="Content"
            help="Classes, abilities, rules and encounters, as JSON. An edit replays the battle with the same seed and choices. While it has a fault, the last good content stays in use."
            value={input.content}
            rows={33}
            isContent
            isEdit={input.content === applied}
            problems={isBehind ? typed.problems : faultsInPlay}
            onInput={write}
          >
            <Examples examples={BATTLE_EXAMPLES} onChoose={add} />
          </Editor>
        </div>
        {game && subject && (
          <div class="stack">
            <Panel title="Odds" isBehind={isBehind}>
              <OddsPanel content={game.content} encounter={subject.encounter} job={odds} />
            </Panel>
            <Panel title="Balance" isBehind={isBehind}>
              <BalancePanel
                game={typed.game}
                subject={subject}
                chance={input.chance}
                chanceProblem={chanceProblem}
                job={balancing}
                onEdit={edit}
                onApply={(text) => {
                  setApplied(text);
                  write(text);
                }}
              />
            </Panel>
          </div>
        )}
      </div>
      {game && (
        <Panel title="By level" isBehind={isBehind}>
          <LevelsPanel isPartial={trialsOf(game.content).length > MAX_CURVES} job={levels} />
        </Panel>
      )}
    </Page>
  );
}

type Complete<Parts> = { [Name in keyof Parts]: Exclude<Parts[Name], undefined> };

/** A request that stays the same object while its parts do, or `undefined` if one is missing. */
function useComplete<Parts extends object>(parts: Parts): Complete<Parts> | undefined {
  const values = Object.values(parts);
  return useMemo(() => (values.includes(undefined) ? undefined : (parts as Complete<Parts>)), values);
}
