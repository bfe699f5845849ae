// A program's earlier texts, and how its edits are grouped into them.
import { forEachInSlices } from "../../engine/job.ts";
import { inSlices } from "../../platform/slices.ts";
import { readAll, write } from "../../platform/store/store.ts";
import {
  newId,
  type Revision,
  REVISIONS_PREFIX,
  revisionSchema,
  type SavedProgram,
} from "./records.ts";

export function revisionKey(programId: string, revisionId: string): string {
  return `${REVISIONS_PREFIX}${programId}/${revisionId}`;
}

export function putRevision(programId: string, revision: Revision): void {
  write(revisionKey(programId, revision.id), revision);
}

/** Newest first. */
export async function allRevisions(programId: string): Promise<Revision[]> {
  const revisions = await readAll(revisionKey(programId, ""), revisionSchema);
  return [...revisions.values()].sort(newestFirst);
}

/** The whole library's in one read, by program id, newest first. */
export async function revisionsByProgram(): Promise<Map<string, Revision[]>> {
  const stored = [...await readAll(REVISIONS_PREFIX, revisionSchema)];
  const groups = new Map<string, Revision[]>();
  await inSlices(forEachInSlices(stored, 1000, ([key, revision]) => {
    const [id] = key.split("/", 1);
    if (!groups.get(id)?.push(revision)) groups.set(id, [revision]);
  }));
  groups.forEach((group) => group.sort(newestFirst));
  return groups;
}

/** Each text that the program has had other than its present one, newest first. */
export async function earlierRevisions(program: SavedProgram): Promise<Revision[]> {
  const seen = new Set([program.text]);
  return (await allRevisions(program.id)).filter(({ text }) => !seen.has(text) && seen.add(text));
}

function newestFirst(a: Revision, b: Revision): number {
  return b.editedAt - a.editedAt;
}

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
