import { batch } from "@preact/signals";
import { fitsInLink } from "../../engine/contest/tournament/files.ts";
import type { Hill } from "../../engine/contest/tournament/tournament.ts";
import { type Diagnostic, error, isError, type Parsed } from "../../engine/diagnostic.ts";
import { levelChecksum } from "../../engine/levels/format.ts";
import type { Level } from "../../engine/levels/level.ts";
import type { BattleLink } from "../../engine/links/mod.ts";
import type { NamedText, Program } from "../../engine/program.ts";
import { restoreBackup } from "./backup/restore.ts";
import { type Arrival, linkedPrograms, sortFile, sortText } from "./intake.ts";
import { createProgram, loadLibrary, savedPrograms } from "./library.ts";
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
}

/** Takes files and pasted texts into the library. One that is bad holds up none of the others. */
export async function importAll(
  sources: readonly (File | string)[],
  pastedName: string,
): Promise<ImportReport> {
  await loadLibrary();
  const report = {
    added: 0,
    known: 0,
    backups: 0,
    battles: [],
    levels: [],
    hills: [],
    unsorted: [],
    problems: [],
  };
  for (const source of sources) {
    if (typeof source === "string") await take(sortText(pastedName, source), pastedName, report);
    else await take(await sortFile(source), source.name, report);
  }
  return report;
}

/** Whether all that came is one level or one hill. */
export function isOneToOpen({ levels, hills, added, known, problems }: ImportReport): boolean {
  return levels.length + hills.length === 1 && added + known + problems.length === 0;
}

async function take(sorted: Parsed<Arrival>, source: string, report: ImportReport): Promise<void> {
  if (!sorted.ok) return noteProblem(sorted.diagnostics, source, report);
  const arrival = sorted.value;
  if (arrival.kind === "program") add([arrival.program], report);
  else if (arrival.kind === "unsorted") report.unsorted.push(arrival.program);
  else if (arrival.kind === "level") noteLevel(arrival.level, report);
  else if (arrival.kind === "hill") noteHill(arrival.hill, source, report);
  else if (arrival.kind === "backup") {
    const added = await restoreBackup(arrival.backup);
    if (added === null) return noteProblem([error("backup.blocked")], source, report);
    report.backups++;
    if (sorted.diagnostics.length > 0) noteProblem(sorted.diagnostics, source, report);
    report.added += added;
    report.known += arrival.backup.programs.filter(({ deleted }) => !deleted).length - added;
  } else {
    arrival.links.forEach((link, index) => {
      if (!link.ok) return noteProblem(link.diagnostics, `${source} (${index + 1})`, report);
      if (link.value.kind === "battle") report.battles.push(link.value);
      if (link.value.kind === "level") noteLevel(link.value.level, report);
      if (link.value.kind === "hill") noteHill(link.value.hill, source, report);
    });
    add(linkedPrograms(arrival.links), report);
  }
}

function add(programs: Program[], report: ImportReport): void {
  const index = new ProgramIndex(savedPrograms());
  batch(() => {
    for (const program of programs) {
      if (index.twinsOf(program).length > 0) report.known++;
      else {
        createProgram(program, index);
        report.added++;
      }
    }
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
