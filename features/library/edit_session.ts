import { newId } from "./records.ts";

const PAUSE_MS = 2 * 60_000;
const LONGEST_MS = 10 * 60_000;

/** Removing this many characters at a stroke is worth a way back. */
const LARGE_CUT = 80;

/** A run of edits to one program in one tab, which the history keeps as one revision. */
export interface EditSession {
  id: string;
  startedAt: number;
  editedAt: number;
  text: string;
}

/** The session that an edit from `before` to `text` belongs to: the last one, or a new one. */
export function nextEditSession(
  last: EditSession | undefined,
  before: string,
  text: string,
  now: number,
): EditSession {
  const continues = last?.text === before && now - last.editedAt < PAUSE_MS &&
    now - last.startedAt < LONGEST_MS && !isLargeCut(before, text);
  return continues
    ? { ...last, editedAt: now, text }
    : { id: newId(), startedAt: now, editedAt: now, text };
}

function isLargeCut(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let kept = 0;
  while (kept < shorter && before[kept] === after[kept]) kept++;
  for (let end = 1; kept < shorter && before.at(-end) === after.at(-end); end++) kept++;
  const cut = before.length - kept;
  return cut >= LARGE_CUT || (cut > 1 && cut * 2 > before.length);
}
