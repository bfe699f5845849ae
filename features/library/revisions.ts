import { groupBy } from "../../engine/group_by.ts";
import { readAll, write } from "../../platform/store/store.ts";
import { type Revision, REVISIONS_PREFIX, revisionSchema, type SavedProgram } from "./records.ts";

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
  const groups = groupBy(stored, ([key]) => key.split("/")[0]);
  return new Map(
    [...groups].map(([id, group]) => [id, group.map(([, revision]) => revision).sort(newestFirst)]),
  );
}

/** Each text that the program has had other than its present one, newest first. */
export async function earlierRevisions(program: SavedProgram): Promise<Revision[]> {
  const seen = new Set([program.text]);
  return (await allRevisions(program.id)).filter(({ text }) => !seen.has(text) && seen.add(text));
}

function newestFirst(a: Revision, b: Revision): number {
  return b.editedAt - a.editedAt;
}
