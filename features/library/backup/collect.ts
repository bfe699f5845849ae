import * as v from "valibot";
import { downloadParts } from "../../../platform/download.ts";
import { pageLanguage } from "../../../platform/page_language.ts";
import { inSlices, pauseIfDue } from "../../../platform/slices.ts";
import {
  QUARANTINE_PREFIX,
  type QuarantinedRecord,
  quarantinedSchema,
} from "../../../platform/store/entry.ts";
import { read, readAll, storageProblem, write } from "../../../platform/store/store.ts";
import { preferences } from "../../../platform/store/web_storage.ts";
import { toast } from "../../../platform/ui/toast.ts";
import { everyProgram, loadLibrary } from "../library.ts";
import { revisionsByProgram } from "../revisions.ts";
import { libraryStrings } from "../strings.ts";
import { type Backup, printBackup } from "./format.ts";

export const PREFERENCES = ["theme", "language"] as const;

const LAST_BACKUP_KEY = "state/last-backup";

/** Everything, including what storage has refused to take. */
export async function downloadBackup(): Promise<void> {
  const backup = await collectBackup();
  const name = `poligon-backup-${backup.madeAt.slice(0, 10)}.json`;
  await downloadParts(name, await inSlices(printBackup(backup)), "application/json");
  if (storageProblem.peek() === "blocked") {
    toast(libraryStrings[pageLanguage()].partialBackup, { lasting: true });
  } else write(LAST_BACKUP_KEY, Date.now());
}

/** Zero if none has been downloaded. */
export async function lastBackupTime(): Promise<number> {
  return await read(LAST_BACKUP_KEY, v.number()) ?? 0;
}

export async function collectBackup(): Promise<Backup> {
  await loadLibrary();
  const revisions = await revisionsByProgram();
  await pauseIfDue();
  const programs = everyProgram.value.map((program) => ({
    ...program,
    revisions: revisions.get(program.id) ?? [],
  }));
  return {
    madeAt: new Date().toISOString(),
    programs,
    settings: Object.fromEntries(await readAll("settings/", v.unknown())),
    progress: Object.fromEntries(await readAll("progress/", v.unknown())),
    preferences: Object.fromEntries(PREFERENCES.flatMap((name) => {
      const value = preferences.get(name);
      return value === undefined ? [] : [[name, value]];
    })),
    setAside: await quarantinedRecords(),
  };
}

export async function quarantinedRecords(): Promise<QuarantinedRecord[]> {
  return [...(await readAll(QUARANTINE_PREFIX, quarantinedSchema)).values()];
}
