import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { ConfirmButton } from "./confirm-button.js";
import { download, downloadRecord } from "./files.js";
import { type GameList, isBlank, isUnsaved } from "./game-list.js";
import { IconLabel } from "./icon-label.js";
import type { Match } from "./match.js";
import { rulesName } from "./rules-panel.js";
import type { Entry, ListedGame } from "./storage.js";
import { countMoves, playerName, result } from "./words.js";
import "./games-panel.css";

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

interface Props {
  list: GameList;
  onShow: (key: string) => void;
  onDelete: (entry: Entry) => void;
}

/** Every game, to go back to, download or delete. */
export function GamesPanel({ list: { entries, current }, ...actions }: Props) {
  return (
    <section class="card games" aria-label="Your games">
      <h2>
        Your games <span class="muted">Kept in this browser until you delete them</span>
      </h2>
      <ul>
        {entries.map((entry) => (
          <Row key={entry.key} entry={entry} isCurrent={entry === current} {...actions} />
        ))}
      </ul>
    </section>
  );
}

/** What storage has not taken of the game on the board, and why. */
export function StorageNotices({ list: { current, wasOvertaken } }: Pick<Props, "list">) {
  return (
    <>
      {isUnsaved(current) && (
        <Notice tone="error">
          This game cannot be saved: the browser's storage is blocked or full, or the game is too long.
          Download its record before you close this tab.
        </Notice>
      )}
      {wasOvertaken && (
        <Notice tone="info">Another tab had changed this game first. The board now shows that.</Notice>
      )}
    </>
  );
}

function Row({
  entry,
  isCurrent,
  onShow,
  onDelete,
}: Omit<Props, "list"> & { entry: Entry; isCurrent: boolean }) {
  const [title, detail] = describeEntry(entry);
  const words = (
    <>
      <b>{title}</b> {isUnsaved(entry) && <em>Not saved </em>}
      <span>{detail}</span>
    </>
  );
  return (
    <li>
      {entry.match ? (
        <button type="button" class="game" aria-current={isCurrent} onClick={() => onShow(entry.key)}>
          {words}
        </button>
      ) : (
        <p class="game unreadable">{words}</p>
      )}
      {!isBlank(entry) && (
        <>
          <Button kind="small" onClick={() => save(entry)}>
            <IconLabel icon="download" label={`Download: ${title}`} />
          </Button>
          <ConfirmButton
            question="Delete this game for good?"
            detail={`${title}\n${detail}`}
            verb="Delete"
            onConfirm={() => onDelete(entry)}
          >
            <IconLabel icon="delete" label={`Delete: ${title}`} />
          </ConfirmButton>
        </>
      )}
    </li>
  );
}

function describeEntry(entry: Entry): [title: string, detail: string] {
  if (!entry.match) return ["A game that cannot be opened", entry.problem];
  if (isBlank(entry)) return ["New board", "Kept from your first move"];
  return [titleOf(entry.match), detailOf(entry)];
}

function save(entry: Entry): void {
  if (entry.match) downloadRecord(entry.match);
  else download("unreadable-jungle-game.txt", entry.text);
}

function titleOf({ record, engine, level }: Match): string {
  const names = (["player1", "player2"] as const).map((player) => {
    if (player === engine) return `Engine, level ${level}`;
    return record[player] || (engine === "none" ? playerName(player) : "You");
  });
  return names.join(" – ");
}

function detailOf({ match, changedAt }: ListedGame): string {
  const { history, rules } = match.record.game;
  const parts = [
    countMoves(history.length),
    result(match)?.slice(0, -1),
    rulesName(rules) !== "Standard" && rulesName(rules),
    changedAt > 0 && DATE.format(changedAt),
  ];
  return parts.filter(Boolean).join(" · ");
}
