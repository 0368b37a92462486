import { attempt } from "../attempt.js";
import { readDraft, writeDraft } from "../links/drafts.js";
import { readLink } from "../links/link.js";
import {
  continues,
  fieldsOf,
  firstMatch,
  isEngineTurn,
  isUnderWay,
  MATCH_SCHEMA,
  type Match,
  matchOf,
  withUndo,
} from "./match.js";
import { loadMatch, type Stored, storeMatch } from "./stored-match.js";

const DRAFT = "jungle";

/** Why a match is not being stored. It is then this tab's draft. `taken` means that another game is stored. */
export type Obstacle = Extract<Stored, { kind: "unreadable" }> | { kind: "unavailable" | "taken" };

interface Placed {
  readonly match: Match;
  readonly obstacle?: Obstacle | undefined;
}

/** The match on the board, where it is kept, and the one that can be brought back. */
export interface Kept extends Placed {
  readonly replaced?: Placed | undefined;
  readonly linkProblem?: string | undefined;
}

/** A link's match, else this tab's draft, else the stored one. `isOwn` tells that this tab wrote the link. */
export function open(query: string, isOwn: boolean): Kept {
  const stored = loadMatch();
  const link = query ? attempt(() => matchOf(readLink(MATCH_SCHEMA, query))) : undefined;
  const fields = readDraft(DRAFT, MATCH_SCHEMA);
  const draft = fields && attempt(() => matchOf(fields)).value;
  // The Back button leads to addresses that the game has since outgrown.
  const isOutgrown = isOwn && draft && link?.value && continues(draft, link.value);
  const chosen = isOutgrown ? draft : (link?.value ?? draft);
  const linkProblem = link?.problem;
  if (!chosen && stored.kind === "match") return { match: stored.match, linkProblem };

  const match = chosen ?? firstMatch();
  const obstacle = obstacleTo(match, stored);
  const replaced = draft && !continues(match, draft) ? offer({ match: draft, obstacle }) : undefined;
  return keep({ match, obstacle, replaced, linkProblem });
}

/** The same game has gone on, or has other players. A move of a person's ends the offer of the replaced game. */
export function update({ match: before, obstacle, replaced }: Kept, match: Match): Kept {
  const { history } = match.record.game;
  const hasMoved = history.length > before.record.game.history.length && !isEngineTurn(before);
  return keep({ match, obstacle, replaced: hasMoved ? undefined : replaced });
}

/** Another game takes the board. */
export function replace(kept: Kept, match: Match): Kept {
  // A game in which only the engine has moved does not displace the one on offer.
  const replaced = withUndo(kept.match) ? offer(kept) : (kept.replaced ?? offer(kept));
  return keep({ match, obstacle: kept.obstacle, replaced });
}

/** The replaced game takes the board again. One that it would overwrite is offered in its turn. */
export function bringBack(kept: Kept): Kept {
  if (!kept.replaced) return kept;
  const isOverwritten = !kept.obstacle === !kept.replaced.obstacle && withUndo(kept.match);
  return keep({ ...kept.replaced, replaced: isOverwritten ? offer(kept) : undefined });
}

/** Stores the match on the board, in place of whatever is stored. */
export function adopt({ match }: Kept): Kept {
  const stored = loadMatch();
  return keep({ match, replaced: stored.kind === "match" ? offer({ match: stored.match }) : undefined });
}

/** Leaves this tab's draft for the stored game. */
export function returnToStored(kept: Kept): Kept {
  writeDraft(DRAFT, undefined);
  return { ...open("", false), replaced: offer(kept) };
}

/** Another tab has written to storage. A tab that shows the stored game follows it, and writes nothing back. */
export function follow(kept: Kept): Kept {
  const stored = loadMatch();
  if (stored.kind === "unreadable") return keep({ ...kept, obstacle: stored, replaced: undefined });
  if (stored.kind !== "match") return kept;
  if (kept.obstacle) return { ...kept, obstacle: { kind: "taken" } };
  // The other tab is finding the engine's move. Were this one to look too, they might play different ones.
  if (isEngineTurn(stored.match)) return kept;
  return { match: stored.match, replaced: continues(stored.match, kept.match) ? kept.replaced : offer(kept) };
}

/** Writes the match where it belongs. */
function keep(kept: Kept): Kept {
  const fields = fieldsOf(kept.match);
  const obstacle = kept.obstacle ?? (storeMatch(fields) ? undefined : { kind: "unavailable" });
  writeDraft(DRAFT, obstacle && fields);
  return { ...kept, obstacle };
}

function obstacleTo(match: Match, stored: Stored): Obstacle | undefined {
  if (stored.kind === "unreadable") return stored;
  if (stored.kind === "unavailable") return { kind: "unavailable" };
  if (stored.kind !== "match" || !isUnderWay(stored.match)) return undefined;
  return fieldsOf(stored.match).record === fieldsOf(match).record ? undefined : { kind: "taken" };
}

function offer({ match, obstacle }: Placed): Placed | undefined {
  return isUnderWay(match) ? { match, obstacle } : undefined;
}
