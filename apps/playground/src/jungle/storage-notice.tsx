import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { download } from "./files.js";
import type { Obstacle } from "./keeping.js";

interface Props {
  obstacle: Obstacle;
  onAdopt: () => void;
  onReturn: () => void;
}

/** Says why the game on the board is not being saved, and offers the ways out. */
export function StorageNotice({ obstacle, onAdopt, onReturn }: Props) {
  if (obstacle.kind === "unreadable") {
    const actions = (
      <>
        <Button kind="small" onClick={() => download("unreadable-jungle-game.txt", obstacle.text)}>
          Download it
        </Button>
        <Button kind="small" onClick={onAdopt}>
          Discard it
        </Button>
      </>
    );
    return (
      <Notice tone="error" actions={actions}>
        Your saved game could not be opened. {obstacle.problem} It stays as it is until you discard it;
        meanwhile, the game below is kept in this tab.
      </Notice>
    );
  }
  if (obstacle.kind === "unavailable") {
    return (
      <Notice tone="info">This game cannot be saved in your browser. Download its record to keep it.</Notice>
    );
  }
  const actions = (
    <>
      <Button kind="small" onClick={onReturn}>
        Open my saved game
      </Button>
      <Button kind="small" onClick={onAdopt}>
        Save this one instead
      </Button>
    </>
  );
  return (
    <Notice tone="info" actions={actions}>
      This game is not your saved one. Playing it leaves your saved game as it is.
    </Notice>
  );
}
