import { useMemo, useState } from "preact/hooks";
import { downloadAs, nameOfFile, readTextFile } from "../documents/files.js";
import { OpenButton } from "../documents/open-button.js";
import type { Listed } from "../documents/storage.js";
import { messageOf } from "../message-of.js";
import { Button } from "../ui/button.js";
import { CopyButton } from "../ui/copy-button.js";
import { Notice } from "../ui/notice.js";
import { RECORD_FILE } from "./games.js";
import type { Match } from "./match.js";
import { keepPastedRecord, pastedRecord } from "./unfinished.js";

interface Props {
  game: Listed<Match>;
  onOpen: (match: Match, name?: string) => void;
}

/** Records out, by clipboard or file, and in the same two ways. */
export function RecordPanel({ game, onOpen }: Props) {
  const match = game.value;
  const text = useMemo(() => RECORD_FILE.write(match), [match]);
  const [restored] = useState(pastedRecord);
  const [pasted, setPasted] = useState(restored);
  const [problem, setProblem] = useState<string>();

  async function open(source: string | File) {
    try {
      if (typeof source === "string") onOpen(RECORD_FILE.read(source, match));
      else onOpen(RECORD_FILE.read(await readTextFile(source), match), nameOfFile(source));
      if (source === pasted) keepPastedRecord("");
      setProblem(undefined);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <details open={restored !== ""}>
      <summary>
        Record <span>Save or open a game</span>
      </summary>
      <div class="stack">
        <div class="row">
          <CopyButton label="Copy record" text={() => text} />
          <Button kind="small" onClick={() => downloadAs(RECORD_FILE, game)}>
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
            onInput={({ currentTarget }) => {
              setPasted(currentTarget.value);
              keepPastedRecord(currentTarget.value);
            }}
          />
        </label>
        <div class="row">
          <Button kind="small" disabled={pasted.trim() === ""} onClick={() => open(pasted)}>
            Open pasted record
          </Button>
          <OpenButton label="Open a file…" onOpen={open} />
        </div>
        {problem && <Notice tone="error">This record could not be opened. {problem}</Notice>}
      </div>
    </details>
  );
}
