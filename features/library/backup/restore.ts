import { batch } from "@preact/signals";
import * as v from "valibot";
import { checksum } from "../../../engine/checksum.ts";
import { mergeProgress, quarantineKey } from "../../../platform/store/entry.ts";
import { type Replaced, replacedKey } from "../../../platform/store/replaced_work.ts";
import { askToPersist, readAll, storageProblem, write } from "../../../platform/store/store.ts";
import { preferences } from "../../../platform/store/web_storage.ts";
import { everyProgram, findProgram, loadLibrary, putProgram, savedPrograms } from "../library.ts";
import { ProgramIndex } from "../names.ts";
import { newId, type Revision } from "../records.ts";
import { putRevision, revisionsByProgram } from "../revisions.ts";
import { PREFERENCES } from "./collect.ts";
import type { BackedUpProgram, Backup } from "./format.ts";

/** The settings that hold what the player has typed in each exercise. */
const ATTEMPTS_PREFIX = "exercises/text/";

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
  const ids = new Set(programs.map(({ id }) => id));
  const listed = new ProgramIndex(savedPrograms());
  const all = new ProgramIndex(everyProgram.peek());
  // A record stands for one program of the backup at most, or a duplicate would be lost.
  const matched = new Set(programs.map((program) => findProgram(idFor(program, ids))));
  const missing: BackedUpProgram[] = [];
  for (const program of programs.toSorted((a, b) => Number(a.deleted) - Number(b.deleted))) {
    const own = findProgram(idFor(program, ids));
    const twin = own && (program.deleted || !own.deleted)
      ? own
      : (program.deleted ? all : listed).twinsOf(program).find((twin) => !matched.has(twin));
    matched.add(twin);
    if (twin) restoreRevisions(twin.id, program, revisions.get(twin.id) ?? []);
    else missing.push(program);
  }

  const add = (program: BackedUpProgram): void => {
    const { revisions: _, ...fields } = program;
    const { game, deleted } = program;
    const name = deleted ? program.name : listed.freeName(game, program.name);
    const record = putProgram({ ...fields, id: idFor(program, ids), name });
    if (!deleted) listed.add(record);
    restoreRevisions(record.id, program, revisions.get(record.id) ?? []);
  };
  // Those that need a number come last, so that none takes a name that another brings.
  const namesakes: BackedUpProgram[] = [];
  for (const program of missing) {
    if (listed.hasName(program.game, program.name)) namesakes.push(program);
    else add(program);
  }
  namesakes.forEach(add);
  return missing.filter(({ deleted }) => !deleted).length;
}

/**
 * The id of the record that has, or is to have, a backup's program. If its own record has changed
 * since, the id derives from its text, so that the next restore finds the copy under any name.
 */
function idFor(program: BackedUpProgram, backupIds: ReadonlySet<string>): string {
  for (let id = program.id;; id = checksum(id + program.text)) {
    const own = findProgram(id);
    const isAnothers = id !== program.id && backupIds.has(id);
    if (!isAnothers && (!own || own.text === program.text)) return id;
  }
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
    if (key.startsWith(ATTEMPTS_PREFIX) && typeof value === "string") {
      restoreAttempt(key, value, ownSettings);
    } else if (!ownSettings.has(key)) write(`settings/${key}`, value);
  }
  for (const [key, value] of Object.entries(progress)) {
    write(`progress/${key}`, mergeProgress(ownProgress.get(key), value));
  }
  for (const name of PREFERENCES) {
    if (chosen[name] && !preferences.get(name)) preferences.set(name, chosen[name]);
  }
}

/** An exercise's text is work, not a choice: beside another attempt it is kept as replaced work. */
function restoreAttempt(key: string, text: string, ownSettings: Map<string, unknown>): void {
  // Reset leaves null.
  const own = ownSettings.get(key) ?? null;
  if (own === null) return write(`settings/${key}`, text);
  const replaced = replacedKey(key, text);
  if (own === text || ownSettings.has(replaced)) return;
  write(`settings/${replaced}`, { at: Date.now(), work: text } satisfies Replaced<string>);
}
