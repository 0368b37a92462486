import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import "./confirm-button.css";

interface Question {
  question: string;
  /** What would be lost. */
  detail: string;
  /** The word on the button that goes ahead. */
  verb: string;
  onConfirm: () => void;
}

/** A button for what cannot be taken back, which asks first. */
export function ConfirmButton({ children, ...question }: Question & { children: ComponentChildren }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button kind="small" onClick={() => setAsking(true)}>
        {children}
      </Button>
      {isAsking && <Dialog {...question} onClose={() => setAsking(false)} />}
    </>
  );
}

function Dialog({ question, detail, verb, onConfirm, onClose }: Question & { onClose: () => void }) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function confirm({ detail: clicks }: MouseEvent) {
    // The dialog may have opened under the second half of a double click.
    if (clicks > 1) return;
    dialog.current?.close();
    onConfirm();
  }

  return (
    <dialog
      ref={dialog}
      class="card confirm"
      aria-labelledby={id}
      aria-describedby={`${id}-detail`}
      onClose={onClose}
    >
      <h2 id={id}>{question}</h2>
      <p id={`${id}-detail`}>{detail}</p>
      <div class="row">
        <Button onClick={() => dialog.current?.close()}>Cancel</Button>
        <button type="button" class="button danger" onClick={confirm}>
          {verb}
        </button>
      </div>
    </dialog>
  );
}
