import * as v from "valibot";
import { checksum } from "../../../engine/checksum.ts";
import { forEachInSlices, type Job } from "../../../engine/job.ts";
import { inSlices } from "../../../platform/slices.ts";
import { mergeProgress, quarantineKey } from "../../../platform/store/entry.ts";
import { type Replaced, replacedKey } from "../../../platform/store/replaced_work.ts";
import {
  askToPersist,
  readAll,
  storageProblem,
  whenReadyForWrites,
  write,
} from "../../../platform/store/store.ts";
import { preferences } from "../../../platform/store/web_storage.ts";
import {
  announceChanges,
  changeInBulk,
  everyProgram,
  findProgram,
  loadLibrary,
  putProgram,
  savedPrograms,
} from "../library.ts";
import { ProgramIndex, TakenNames } from "../names.ts";
import { newId, type Revision, type SavedProgram } from "../records.ts";
import { putRevision, revisionsByProgram } from "../revisions.ts";
import { PREFERENCES } from "./collect.ts";
import type { BackedUpProgram, Backup } from "./format.ts";

/** The settings that hold what the player has typed in each exercise. */
const ATTEMPTS_PREFIX = "exercises/text/";

/** For a long job that the player watches. */
export interface Watched {
  /** Stops it between two programs. What was added stays, and doing it again adds the rest. */
  signal?: AbortSignal;
  /** Gets the share that is done. */
  onProgress?(done: number): void;
}

/**
 * Adds what is missing and overwrites nothing. Returns how many programs were new, or null if the
 * database is blocked, so that what is missing cannot be told.
 */
export async function restoreBackup(
  backup: Backup,
  { signal, onProgress }: Watched = {},
): Promise<number | null> {
  askToPersist();
  const [revisions] = await Promise.all([revisionsByProgram(), loadLibrary()]);
  if (storageProblem.peek() === "blocked") return null;
  announceChanges();
  const added = await changeInBulk(async () => {
    const planned = await inSlices(planRestore(backup.programs));
    return await inSlices(restorePrograms(planned, revisions, signal), (done) => {
      onProgress?.(done);
      return whenReadyForWrites();
    });
  });
  if (signal?.aborted) return added;
  const [settings, progress] = await Promise.all(
    ["settings/", "progress/"].map((area) => readAll(area, v.unknown())),
  );
  if (storageProblem.peek() === "blocked") return null;
  await inSlices(restoreValues(backup, settings, progress), whenReadyForWrites);
  return added;
}

interface RestorePlan {
  /** Those that the library has, each with its record's id. */
  known: [BackedUpProgram, string][];
  /** In the order in which they are added. */
  missing: BackedUpProgram[];
  backupIds: Set<string>;
  names: TakenNames;
}

const PROGRAMS_IN_A_SLICE = 100;

function* planRestore(programs: BackedUpProgram[]): Job<RestorePlan> {
  const backupIds = new Set(programs.map(({ id }) => id));
  const listed = yield* ProgramIndex.of(savedPrograms());
  const hasDeleted = programs.some(({ deleted }) => deleted);
  const all = yield* ProgramIndex.of(hasDeleted ? everyProgram.peek() : []);
  // A record stands for one program of the backup at most, or a duplicate would be lost.
  const matched = new Set<SavedProgram | undefined>();
  yield* forEachInSlices(programs, PROGRAMS_IN_A_SLICE, (program) => {
    matched.add(findProgram(idFor(program, backupIds)));
  });
  const known: RestorePlan["known"] = [];
  const ownNames: BackedUpProgram[] = [];
  // Those that need a number come last, so that none takes a name that another brings.
  const namesakes: BackedUpProgram[] = [];
  const brought = new TakenNames();
  const sorted = programs.toSorted((a, b) => Number(a.deleted) - Number(b.deleted));
  yield* forEachInSlices(sorted, PROGRAMS_IN_A_SLICE, (program) => {
    const own = findProgram(idFor(program, backupIds));
    const twin = own && (program.deleted || !own.deleted)
      ? own
      : (program.deleted ? all : listed).twinOf(program, matched);
    matched.add(twin);
    if (twin) return void known.push([program, twin.id]);
    (listed.names.has(program) || brought.has(program) ? namesakes : ownNames).push(program);
    if (!program.deleted) brought.add(program);
  });
  return { known, missing: [...ownNames, ...namesakes], backupIds, names: listed.names };
}

function* restorePrograms(
  { known, missing, backupIds, names }: RestorePlan,
  revisions: Map<string, Revision[]>,
  signal?: AbortSignal,
): Job<number> {
  let added = 0;
  const steps = [...known, ...missing.map((program) => [program] as const)];
  for (const [step, [program, knownId]] of steps.entries()) {
    if (signal?.aborted) break;
    const id = knownId ?? idFor(program, backupIds);
    if (knownId === undefined) {
      const { revisions: _, ...fields } = program;
      const name = program.deleted ? program.name : names.free(program);
      const record = putProgram({ ...fields, id, name });
      if (!record.deleted) {
        names.add(record);
        added++;
      }
    }
    for (const revision of missingRevisions(program, revisions.get(id) ?? [])) {
      putRevision(id, revision);
      yield step / steps.length;
    }
    yield (step + 1) / steps.length;
  }
  return added;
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

function missingRevisions(program: BackedUpProgram, own: Revision[]): Revision[] {
  const ids = new Set(own.map((revision) => revision.id));
  const texts = new Set(own.map(({ text }) => text));
  const present = { id: newId(), text: program.text, editedAt: program.editedAt };
  return [...program.revisions, present]
    .filter(({ text }) => !texts.has(text) && texts.add(text))
    .map((revision) => ids.has(revision.id) ? { ...revision, id: newId() } : revision);
}

function* restoreValues(
  { settings, progress, preferences: chosen, setAside }: Backup,
  ownSettings: Map<string, unknown>,
  ownProgress: Map<string, unknown>,
): Job<void> {
  for (const [key, value] of Object.entries(settings)) {
    yield 1;
    if (key.startsWith(ATTEMPTS_PREFIX) && typeof value === "string") {
      restoreAttempt(key, value, ownSettings);
    } else if (!ownSettings.has(key)) write(`settings/${key}`, value);
  }
  for (const [key, value] of Object.entries(progress)) {
    // Another tab may have added to it during the pauses above.
    write(`progress/${key}`, mergeProgress(ownProgress.get(key), value), { merges: true });
  }
  yield* forEachInSlices(setAside, 10, (record) => write(quarantineKey(record), record));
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
