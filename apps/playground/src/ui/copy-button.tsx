import { useEffect, useState } from "preact/hooks";
import { attempt } from "../attempt.js";
import { Button } from "./button.js";
import "./copy-button.css";

const CONFIRMATION_MS = 2500;

interface Result {
  readonly message: string;
  readonly isCopied?: boolean;
  readonly toCopyByHand?: string;
}

/** Copies what `text` gives, or shows its refusal. Where the clipboard is closed, offers the text to select. */
export function CopyButton({ label, text }: { label: string; text: () => string }) {
  const [result, setResult] = useState<Result>();
  useEffect(() => {
    if (!result?.isCopied) return undefined;
    const timer = setTimeout(() => setResult(undefined), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [result]);

  async function copy() {
    const { value, problem } = attempt(text);
    if (problem !== undefined) return setResult({ message: problem });
    try {
      await navigator.clipboard.writeText(value);
      setResult({ message: "Copied", isCopied: true });
    } catch {
      setResult({ message: "The browser refused to copy. Copy this instead:", toCopyByHand: value });
    }
  }

  return (
    <div class="copy">
      <Button kind="small" onClick={copy}>
        {label}
      </Button>
      <div class={result ? "copy-result shown" : "copy-result"}>
        <p aria-live="polite">{result?.message}</p>
        {result?.toCopyByHand && (
          <textarea
            readOnly
            aria-label="Text to copy"
            value={result.toCopyByHand}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        )}
        {result && !result.isCopied && (
          <Button kind="small" onClick={() => setResult(undefined)}>
            Close
          </Button>
        )}
      </div>
    </div>
  );
}
