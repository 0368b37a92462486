import { figure } from "../../charts/plot.js";
import { Scroller } from "../../ui/scroller.js";
import { useScrollToEnd } from "../../ui/use-scroll-to-end.js";
import type { Scene } from "./replay.js";

/** Screen readers hear this much of what a choice led to, and can find the rest in the log. */
const MAX_SPOKEN = 20;

/** What has happened. What the last choice led to stands out. */
export function Log({ scene: { log, unshownLines, played } }: { scene: Scene }) {
  const box = useScrollToEnd(unshownLines + log.length);
  const news = log.filter(({ after }) => after === played.length).slice(-MAX_SPOKEN);
  return (
    <div class="battle-log">
      <Scroller label="Log" class="" boxRef={box}>
        {unshownLines > 0 && <p>{figure(unshownLines)} earlier lines are left out.</p>}
        <ol>
          {log.map(({ text, type, after }, index) => (
            <li key={index} class={after === played.length ? "is-new" : undefined} data-type={type}>
              {text}
            </li>
          ))}
        </ol>
      </Scroller>
      <p class="unseen" role="status">
        {news.map(({ text }) => text).join(". ")}
      </p>
    </div>
  );
}
