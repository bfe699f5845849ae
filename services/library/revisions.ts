import { readAll, write } from "../store/store.ts";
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
  return [...revisions.values()].sort((a, b) => b.editedAt - a.editedAt);
}

/** Each text that the program has had other than its present one, newest first. */
export async function earlierRevisions(program: SavedProgram): Promise<Revision[]> {
  const seen = new Set([program.text]);
  return (await allRevisions(program.id)).filter(({ text }) => !seen.has(text) && seen.add(text));
}
