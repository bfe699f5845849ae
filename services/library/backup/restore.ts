import * as v from "valibot";
import { readPreference, writePreference } from "../../preference.ts";
import { asideKey } from "../../store/aside.ts";
import { mergeProgress } from "../../store/merge.ts";
import { askToPersist } from "../../store/persistence.ts";
import { readAll, write } from "../../store/store.ts";
import { findProgram, findTwin, loadLibrary, nameFor, putProgram } from "../library.ts";
import { newId, type SavedProgram } from "../records.ts";
import { allRevisions, putRevision } from "../revisions.ts";
import { PREFERENCES } from "./collect.ts";
import type { BackedUpProgram, Backup } from "./format.ts";

/** Adds what is missing and overwrites nothing. Returns how many programs were new. */
export async function restoreBackup(backup: Backup): Promise<number> {
  askToPersist();
  await loadLibrary();
  let added = 0;
  for (const program of backup.programs) {
    const twin = twinOf(program);
    if (!twin && !program.deleted) added++;
    await restoreRevisions((twin ?? addProgram(program)).id, program);
  }
  await restoreValues(backup);
  for (const aside of backup.setAside) write(asideKey(aside), aside);
  return added;
}

function twinOf(program: BackedUpProgram): SavedProgram | undefined {
  const own = findProgram(program.id);
  const isSame = own?.text === program.text && (program.deleted || !own.deleted);
  return isSame ? own : findTwin(program);
}

/** A program that has changed since the backup stays as it is, and the backup's goes beside it. */
function addProgram({ id, game, name, text, editedAt, deleted }: BackedUpProgram): SavedProgram {
  const own = findProgram(id);
  const isFree = !own || (own.deleted && own.text === text);
  return putProgram({
    id: isFree ? id : newId(),
    game,
    name: deleted ? name : nameFor(game, name),
    text,
    editedAt,
    deleted,
  });
}

async function restoreRevisions(id: string, program: BackedUpProgram): Promise<void> {
  const own = await allRevisions(id);
  const ids = new Set(own.map((revision) => revision.id));
  const texts = new Set(own.map(({ text }) => text));
  const present = { id: newId(), text: program.text, editedAt: program.editedAt };
  for (const revision of [...program.revisions, present]) {
    if (texts.has(revision.text)) continue;
    texts.add(revision.text);
    putRevision(id, ids.has(revision.id) ? { ...revision, id: newId() } : revision);
  }
}

async function restoreValues({ settings, progress, preferences }: Backup): Promise<void> {
  const ownSettings = await readAll("settings/", v.unknown());
  for (const [key, value] of Object.entries(settings)) {
    if (!ownSettings.has(key)) write(`settings/${key}`, value);
  }
  const ownProgress = await readAll("progress/", v.unknown());
  for (const [key, value] of Object.entries(progress)) {
    write(`progress/${key}`, mergeProgress(ownProgress.get(key), value));
  }
  for (const name of PREFERENCES) {
    if (preferences[name] && !readPreference(name)) writePreference(name, preferences[name]);
  }
}
