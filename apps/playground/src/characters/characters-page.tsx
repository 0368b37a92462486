import { useJob } from "../jobs/use-job.js";
import { useLinkedInput } from "../links/use-linked-input.js";
import { Editor } from "../ui/editor.js";
import { Notice } from "../ui/notice.js";
import { Page } from "../ui/page.js";
import { Scroller } from "../ui/scroller.js";
import { CHARACTERS_EXAMPLE, CHARACTERS_SCHEMA, type CharactersInput } from "./input.js";
import type { Performance } from "./perform.js";
import { Sheet } from "./sheet.js";
import { charactersSnippet } from "./snippet.js";
import "./characters.css";

const spawn = () => new Worker(new URL("./script.worker.ts", import.meta.url), { type: "module" });

const SCRIPT_HELP =
  "A command a line, with | between its fields: hero, attack, learn, cast, damage, heal, revive, level, xp, equip, apply, cure, turn, status.";
const CONTENT_HELP = "Classes, abilities, items and effects, as JSON. Warrior, Mage and Rogue need none.";

/** A script and its content, played again at each keystroke. */
export function CharactersPage({ query }: { query: string }) {
  const { input, edit, linkProblem } = useLinkedInput(
    "characters",
    CHARACTERS_SCHEMA,
    CHARACTERS_EXAMPLE,
    query,
  );
  const { lastReply, isBusy } = useJob<CharactersInput, Performance>(spawn, input);
  const { transcript = [], sheets = [], unshown = 0, problems = [] } = lastReply?.value ?? {};
  const problemsIn = (text: keyof CharactersInput) => problems.filter(({ source }) => source === text);

  return (
    <Page
      title="Characters"
      lead="Classes, spells and poisons as data, and a script to try them on."
      path="characters"
      fields={input}
      linkProblem={linkProblem}
      code={charactersSnippet(input)}
      packages={["@rpg/characters"]}
    >
      {lastReply?.problem && <Notice tone="error">{lastReply.problem}</Notice>}
      <div class="columns">
        <div class="stack">
          <Editor
            label="Script"
            rows={15}
            help={SCRIPT_HELP}
            value={input.script}
            problems={problemsIn("script")}
            onInput={(script) => edit({ script })}
          />
          <Editor
            label="Content"
            rows={22}
            help={CONTENT_HELP}
            value={input.content}
            problems={problemsIn("content")}
            onInput={(content) => edit({ content })}
          />
        </div>
        <div class="stack" aria-busy={isBusy}>
          <div class="card stack">
            <h2>Transcript</h2>
            {problems.length > 0 && (
              <p class="field-problem">
                {problems[0].source === "content"
                  ? "The content has a problem."
                  : "The script has a problem."}{" "}
                {problems[0].message}
              </p>
            )}
            <Scroller label="Transcript" class="transcript">
              {transcript.length === 0 && problems.length === 0 && (
                <p class="muted">Nothing has been printed.</p>
              )}
              <ol>
                {transcript.map(({ line, output }) => (
                  <li key={line} data-line={line}>
                    {output.join("\n")}
                  </li>
                ))}
              </ol>
            </Scroller>
          </div>
          <h2 class="unseen">Sheets</h2>
          <div class="sheets">
            {sheets.map((sheet) => (
              <Sheet key={sheet.name} sheet={sheet} />
            ))}
          </div>
          {unshown > 0 && <p class="muted">And {unshown.toLocaleString("en")} more, without a sheet here.</p>}
        </div>
      </div>
    </Page>
  );
}
