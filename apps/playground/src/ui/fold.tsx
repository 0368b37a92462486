import { useState } from "preact/hooks";

/** Code that is out of sight until asked for. A selection made by hand takes it all the same, without the button. */
export function Fold({ text }: { text: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="fold" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {isOpen ? "Fold" : "… show the rest"}
      </button>
      <span class={isOpen ? "string" : "string folded"} aria-hidden={!isOpen}>
        {text}
      </span>
    </>
  );
}
