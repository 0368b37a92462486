import { useLayoutEffect, useRef } from "preact/hooks";
import { reveal } from "../ui/reveal.js";
import { Scroller } from "../ui/scroller.js";
import type { Performance } from "./perform.js";

interface Props {
  /** `undefined` while the script is being played. */
  performance: Performance | undefined;
  /** The line of the script that was last typed in. */
  line: number | undefined;
}

/** What a script printed. It scrolls to the output of the line being typed, or of the last one above that has any. */
export function Transcript({ performance, line = 0 }: Props) {
  const { transcript = [], problems = [] } = performance ?? {};
  const current = transcript.findLastIndex((entry) => entry.line <= line);
  const contentProblem = problems.find(({ source }) => source === "content");

  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const entry = box.current?.querySelectorAll("li")[current];
    if (box.current && entry) reveal(box.current, entry);
  }, [performance, current]);

  return (
    <div class="card transcript-card">
      <h2>Transcript</h2>
      {contentProblem && <p class="field-problem">The content has a problem. {contentProblem.message}</p>}
      <Scroller label="Transcript" class="transcript" boxRef={box}>
        {transcript.length === 0 && problems.length === 0 && (
          <p class="muted">{performance ? "Nothing has been printed." : "Playing…"}</p>
        )}
        <ol>
          {transcript.map((entry, index) => (
            <li key={entry.line} data-line={entry.line} aria-current={index === current || undefined}>
              {entry.output.join("\n")}
            </li>
          ))}
        </ol>
      </Scroller>
    </div>
  );
}
