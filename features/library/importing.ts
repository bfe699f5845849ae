import { fitsInLink } from "../../engine/contest/tournament/files.ts";
import type { Hill } from "../../engine/contest/tournament/tournament.ts";
import { type Diagnostic, error, isError, type Parsed } from "../../engine/diagnostic.ts";
import { forEachInSlices } from "../../engine/job.ts";
import { levelChecksum } from "../../engine/levels/format.ts";
import type { Level } from "../../engine/levels/level.ts";
import type { BattleLink } from "../../engine/links/mod.ts";
import type { NamedText, Program } from "../../engine/program.ts";
import { inSlices, pauseIfDue } from "../../platform/slices.ts";
import { whenReadyForWrites } from "../../platform/store/store.ts";
import { restoreBackup, type Watched } from "./backup/restore.ts";
import { type Arrival, linkedPrograms, sortFile, sortText } from "./intake.ts";
import {
  announceChanges,
  changeInBulk,
  createProgram,
  loadLibrary,
  savedPrograms,
} from "./library.ts";
import { ProgramIndex } from "./names.ts";

export interface ImportReport {
  added: number;
  /** Programs that the library already had. */
  known: number;
  backups: number;
  battles: BattleLink[];
  /** The library keeps no levels, and only offers to open them. */
  levels: Level[];
  /** Nor does it keep hills. */
  hills: Hill[];
  /** Texts whose game only the user can tell. */
  unsorted: NamedText[];
  problems: { source: string; diagnostic: Diagnostic }[];
  /** The player stopped it before the end. */
  isStopped: boolean;
}

interface ImportRun extends Watched {
  report: ImportReport;
  /** Of the library, shared by all the files. */
  index?: ProgramIndex;
}

/** Small files are read several at a time, since each read is mostly waiting. */
const FILES_AT_ONCE = 32;
const SMALL_FILE_BYTES = 1 << 16;

/** Takes files and pasted texts into the library. One that is bad holds up none of the others. */
export async function importAll(
  sources: readonly (File | string)[],
  pastedName: string,
  { signal, onProgress }: Watched = {},
): Promise<ImportReport> {
  await loadLibrary();
  const report: ImportReport = {
    added: 0,
    known: 0,
    backups: 0,
    battles: [],
    levels: [],
    hills: [],
    unsorted: [],
    problems: [],
    isStopped: false,
  };
  const run: ImportRun = { report, signal };
  await changeInBulk(async () => {
    const reading = new Map<File | string, Promise<Parsed<Arrival>>>();
    for (const [number, source] of sources.entries()) {
      if (signal?.aborted) break;
      if (number % FILES_AT_ONCE === 0) {
        await whenReadyForWrites();
        reading.clear();
        for (const file of sources.slice(number, number + FILES_AT_ONCE)) {
          if (typeof file !== "string" && file.size <= SMALL_FILE_BYTES) {
            reading.set(file, sortFile(file));
          }
        }
      }
      run.onProgress = (done) => onProgress?.((number + done) / sources.length);
      run.onProgress(0);
      if (typeof source === "string") {
        await take(await inSlices(sortText(pastedName, source)), pastedName, run);
      } else await take(await (reading.get(source) ?? sortFile(source)), source.name, run);
      await pauseIfDue();
    }
  });
  return { ...report, isStopped: Boolean(signal?.aborted) };
}

/** Whether all that came is one level or one hill. */
export function isOneToOpen({ levels, hills, added, known, problems }: ImportReport): boolean {
  return levels.length + hills.length === 1 && added + known + problems.length === 0;
}

async function take(sorted: Parsed<Arrival>, source: string, run: ImportRun): Promise<void> {
  const { report } = run;
  if (!sorted.ok) return noteProblem(sorted.diagnostics, source, report);
  const arrival = sorted.value;
  if (arrival.kind === "program") await add([arrival.program], run);
  else if (arrival.kind === "unsorted") report.unsorted.push(arrival.program);
  else if (arrival.kind === "level") noteLevel(arrival.level, report);
  else if (arrival.kind === "hill") noteHill(arrival.hill, source, report);
  else if (arrival.kind === "backup") {
    const added = await restoreBackup(arrival.backup, run);
    run.index = undefined;
    if (added === null) return noteProblem([error("backup.blocked")], source, report);
    report.added += added;
    if (run.signal?.aborted) return;
    report.backups++;
    if (sorted.diagnostics.length > 0) noteProblem(sorted.diagnostics, source, report);
    report.known += arrival.backup.programs.filter(({ deleted }) => !deleted).length - added;
  } else {
    arrival.links.forEach((link, index) => {
      if (!link.ok) return noteProblem(link.diagnostics, `${source} (${index + 1})`, report);
      if (link.value.kind === "battle") report.battles.push(link.value);
      if (link.value.kind === "level") noteLevel(link.value.level, report);
      if (link.value.kind === "hill") noteHill(link.value.hill, source, report);
    });
    await add(linkedPrograms(arrival.links), run);
  }
}

async function add(programs: Program[], run: ImportRun): Promise<void> {
  const { report, signal, onProgress } = run;
  if (!run.index) announceChanges();
  const index = run.index ??= await inSlices(ProgramIndex.of(savedPrograms()));
  const adding = forEachInSlices(programs, 1, (program) => {
    if (signal?.aborted) return;
    if (index.twinOf(program)) report.known++;
    else {
      index.add(createProgram(program, index.names));
      report.added++;
    }
  });
  await inSlices(adding, (done) => {
    onProgress?.(done);
    return whenReadyForWrites();
  });
}

/** A chat may quote one link many times. */
function noteLevel(level: Level, { levels }: ImportReport): void {
  const namesakes = levels.filter(({ title }) => title === level.title);
  if (!namesakes.map(levelChecksum).includes(levelChecksum(level))) levels.push(level);
}

/** It goes on to its page as a link, so one too large for that must be opened there. */
function noteHill(hill: Hill, source: string, report: ImportReport): void {
  if (!fitsInLink(hill)) return noteProblem([error("file.hill")], source, report);
  const namesakes = report.hills.filter(({ plan }) => plan.name === hill.plan.name);
  const json = JSON.stringify(hill);
  if (!namesakes.some((other) => JSON.stringify(other) === json)) report.hills.push(hill);
}

function noteProblem(diagnostics: Diagnostic[], source: string, report: ImportReport): void {
  report.problems.push({ source, diagnostic: diagnostics.find(isError) ?? diagnostics[0] });
}
