import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { Button } from "./button.js";
import { Notice } from "./notice.js";
import "./editor.css";

/** Something wrong in an editor's text. Its message names the line, if it has one. */
export interface TextProblem {
  readonly line: number | undefined;
  readonly message: string;
}

interface Props {
  label: string;
  help: string;
  value: string;
  rows: number;
  problems: readonly TextProblem[];
  /** `line` is the caret's, from 1. */
  onInput: (value: string, line: number) => void;
  /** More help, under the rest. */
  children?: ComponentChildren;
}

/** A text area with line numbers. Its problems are marked in the margin, and listed under it. */
export function Editor({ label, help, value, rows, problems, onInput, children }: Props) {
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const margin = useRef<HTMLDivElement>(null);
  const lines = value.split(/\r\n?|\n/);

  function select(line: number) {
    if (!area.current) return;
    const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    area.current.focus();
    area.current.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    area.current.scrollTop = (line - 3) * Number.parseFloat(getComputedStyle(area.current).lineHeight);
  }

  return (
    <div class="card stack">
      <h2>
        <label for={id}>{label}</label>
      </h2>
      <div class="editor">
        <div class="margin" aria-hidden="true" ref={margin}>
          <pre>{lines.map((_, index) => index + 1).join("\n")}</pre>
          {problems.map(
            ({ line, message }) => line !== undefined && <i key={message} style={{ "--number": line }} />,
          )}
        </div>
        <textarea
          id={id}
          ref={area}
          value={value}
          rows={rows}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={problems.length > 0}
          aria-describedby={`${id}-notes`}
          onInput={({ currentTarget: { value: text, selectionEnd } }) =>
            onInput(text, text.slice(0, selectionEnd).split("\n").length)
          }
          onScroll={({ currentTarget }) => margin.current?.scrollTo({ top: currentTarget.scrollTop })}
        />
      </div>
      <div id={`${id}-notes`} class="stack">
        {problems.map(({ line, message }) => (
          <Notice
            key={message}
            tone="error"
            actions={
              line !== undefined && (
                <Button kind="small" onClick={() => select(line)}>
                  Go to line {line}
                </Button>
              )
            }
          >
            {message}
          </Notice>
        ))}
        <p class="muted">{help}</p>
      </div>
      {children}
    </div>
  );
}
