// Suggests a backup to a player who has real work that the browser will not promise to keep.
import * as v from "valibot";
import { pageLanguage } from "../../../platform/page_language.ts";
import {
  askToPersist,
  HAS_STORE,
  read,
  storageProblem,
  write,
} from "../../../platform/store/store.ts";
import { toast } from "../../../platform/ui/toast.ts";
import { savedPrograms } from "../library.ts";
import { libraryStrings } from "../strings.ts";
import { downloadBackup, lastBackupTime } from "./collect.ts";

const KEY = "state/backup-reminder";

const stateSchema = v.object({
  /** Since the last reminder. */
  edits: v.number(),
  remindedAt: v.number(),
});

/** Real work is this many edits, or any edit beside this many programs. */
const REAL_EDITS = 20;
const REAL_PROGRAMS = 3;

/** So that three solved exercises are real work, however few edits they took. */
const EDITS_IN_A_SOLUTION = 7;

/** It waits for a pause, so that it never covers what is being typed. */
const PAUSE_MS = 4000;
const QUIET_MS = 14 * 24 * 60 * 60_000;

let uncounted = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** All the keys up to a pause are one edit, or a newcomer's first line would bring a reminder. */
export function countEdit(): void {
  uncounted ||= 1;
  awaitPause();
}

/** It is stored at once, since the player may go straight on to the next level's page. */
export async function countSolution(): Promise<void> {
  uncounted += EDITS_IN_A_SOLUTION;
  awaitPause();
  await storeCount();
}

function awaitPause(): void {
  if (!HAS_STORE) return;
  clearTimeout(timer);
  timer = setTimeout(remindIfDue, PAUSE_MS);
}

/** Gives the new state, or undefined if storage is not working. */
async function storeCount(): Promise<v.InferOutput<typeof stateSchema> | undefined> {
  const { edits = 0, remindedAt = 0 } = await read(KEY, stateSchema) ?? {};
  if (storageProblem.peek()) return;
  const state = { edits: edits + uncounted, remindedAt };
  if (uncounted > 0) write(KEY, state);
  uncounted = 0;
  return state;
}

async function remindIfDue(): Promise<void> {
  const backedUpAt = await lastBackupTime();
  const state = await storeCount();
  if (!state) return;
  const { edits, remindedAt } = state;
  const isReal = edits >= REAL_EDITS || savedPrograms().length >= REAL_PROGRAMS;
  const isTooSoon = Date.now() - Math.max(remindedAt, backedUpAt) < QUIET_MS;
  if (!isReal || isTooSoon || await askToPersist()) return;

  write(KEY, { edits: 0, remindedAt: Date.now() });
  const t = libraryStrings[pageLanguage()];
  const action = { label: t.downloadBackup, run: downloadBackup };
  toast(t.backupReminder, { action, lasting: true });
}
