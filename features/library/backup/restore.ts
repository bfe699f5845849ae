import { batch } from "@preact/signals";
import * as v from "valibot";
import { mergeProgress, quarantineKey } from "../../../platform/store/entry.ts";
import { askToPersist, readAll, storageProblem, write } from "../../../platform/store/store.ts";
import { preferences } from "../../../platform/store/web_storage.ts";
import { findProgram, loadLibrary, putProgram, savedPrograms } from "../library.ts";
import { ProgramIndex } from "../names.ts";
import { newId, type Revision, type SavedProgram } from "../records.ts";
import { putRevision, revisionsByProgram } from "../revisions.ts";
import { PREFERENCES } from "./collect.ts";
import type { BackedUpProgram, Backup } from "./format.ts";

/**
 * Adds what is missing and overwrites nothing. Returns how many programs were new, or null if the
 * database is blocked, so that what is missing cannot be told.
 */
export async function restoreBackup(backup: Backup): Promise<number | null> {
  askToPersist();
  const [revisions, settings, progress] = await Promise.all([
    revisionsByProgram(),
    readAll("settings/", v.unknown()),
    readAll("progress/", v.unknown()),
    loadLibrary(),
  ]);
  if (storageProblem.peek() === "blocked") return null;
  const added = batch(() => restorePrograms(backup.programs, revisions));
  restoreValues(backup, settings, progress);
  for (const record of backup.setAside) write(quarantineKey(record), record);
  return added;
}

function restorePrograms(programs: BackedUpProgram[], revisions: Map<string, Revision[]>): number {
  const index = new ProgramIndex(savedPrograms());
  // A record stands for one program of the backup at most, or a duplicate would be lost.
  const matched = new Set(programs.map(unchanged));
  let added = 0;
  for (const program of programs) {
    const twin = unchanged(program) ?? index.twinsOf(program).find((own) => !matched.has(own));
    const record = twin ?? addProgram(program, index);
    if (!twin && !program.deleted) added++;
    matched.add(record);
    restoreRevisions(record.id, program, revisions.get(record.id) ?? []);
  }
  return added;
}

function unchanged(program: BackedUpProgram): SavedProgram | undefined {
  const own = findProgram(program.id);
  return own?.text === program.text && (program.deleted || !own.deleted) ? own : undefined;
}

/** A program that has changed since the backup stays as it is, and the backup's goes beside it. */
function addProgram(program: BackedUpProgram, index: ProgramIndex): SavedProgram {
  const { id, game, name, text, editedAt, deleted } = program;
  const own = findProgram(id);
  const isFree = !own || (own.deleted && own.text === text);
  const record = putProgram({
    id: isFree ? id : newId(),
    game,
    name: deleted ? name : index.freeName(game, name),
    text,
    editedAt,
    deleted,
  });
  if (!deleted) index.add(record);
  return record;
}

function restoreRevisions(id: string, program: BackedUpProgram, own: Revision[]): void {
  const ids = new Set(own.map((revision) => revision.id));
  const texts = new Set(own.map(({ text }) => text));
  const present = { id: newId(), text: program.text, editedAt: program.editedAt };
  for (const revision of [...program.revisions, present]) {
    if (texts.has(revision.text)) continue;
    texts.add(revision.text);
    putRevision(id, ids.has(revision.id) ? { ...revision, id: newId() } : revision);
  }
}

function restoreValues(
  { settings, progress, preferences: chosen }: Backup,
  ownSettings: Map<string, unknown>,
  ownProgress: Map<string, unknown>,
): void {
  for (const [key, value] of Object.entries(settings)) {
    if (!ownSettings.has(key)) write(`settings/${key}`, value);
  }
  for (const [key, value] of Object.entries(progress)) {
    write(`progress/${key}`, mergeProgress(ownProgress.get(key), value));
  }
  for (const name of PREFERENCES) {
    if (chosen[name] && !preferences.get(name)) preferences.set(name, chosen[name]);
  }
}
