import { useMemo, useState } from "preact/hooks";
import { useDraft } from "../links/drafts.js";
import { messageOf } from "../message-of.js";
import { Button } from "../ui/button.js";
import { CopyButton } from "../ui/copy-button.js";
import { Notice } from "../ui/notice.js";
import { downloadRecord, readTextFile } from "./files.js";
import { exportRecord, importRecord, type Match } from "./match.js";

const PASTED = { text: "text" } as const;

interface Props {
  match: Match;
  onOpen: (match: Match) => void;
}

/** Records out, by clipboard or file, and in the same two ways. */
export function RecordPanel({ match, onOpen }: Props) {
  const text = useMemo(() => exportRecord(match), [match]);
  const [draft, setDraft] = useDraft("jungle.pasted", PASTED);
  const pasted = draft?.text ?? "";
  const [problem, setProblem] = useState<string>();

  async function open(source: string | File) {
    try {
      onOpen(importRecord(typeof source === "string" ? source : await readTextFile(source), match.level));
      setProblem(undefined);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  async function openFile(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) await open(file);
    // Otherwise the same file could not be chosen twice running.
    input.value = "";
  }

  return (
    <details>
      <summary>
        Record <span>Save or open a game</span>
      </summary>
      <div class="stack">
        <div class="row">
          <CopyButton label="Copy record" text={() => text} />
          <Button kind="small" onClick={() => downloadRecord(match)}>
            Download record
          </Button>
        </div>
        <label class="field">
          <span class="field-label">Paste a record</span>
          <textarea
            class="mono"
            rows={5}
            spellcheck={false}
            placeholder={text}
            value={pasted}
            onInput={({ currentTarget }) => setDraft({ text: currentTarget.value })}
          />
        </label>
        <div class="row">
          <Button kind="small" disabled={pasted.trim() === ""} onClick={() => open(pasted)}>
            Open pasted record
          </Button>
          <label class="button small">
            Open a file…
            <input class="unseen" type="file" onChange={({ currentTarget }) => openFile(currentTarget)} />
          </label>
        </div>
        {problem && <Notice tone="error">This record could not be opened. {problem}</Notice>}
      </div>
    </details>
  );
}
