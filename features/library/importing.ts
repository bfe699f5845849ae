import { batch } from "@preact/signals";
import { type Diagnostic, error, isError, type Parsed } from "../../engine/diagnostic.ts";
import { type BattleLink, programsOf } from "../../engine/links/mod.ts";
import type { NamedText, Program } from "../../engine/program.ts";
import { restoreBackup } from "./backup/restore.ts";
import { type Arrival, sortFile, sortText } from "./intake.ts";
import { createProgram, loadLibrary, savedPrograms } from "./library.ts";
import { ProgramIndex } from "./names.ts";

export interface ImportReport {
  added: number;
  /** Programs that the library already had. */
  known: number;
  backups: number;
  battles: BattleLink[];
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
  const report = { added: 0, known: 0, backups: 0, battles: [], unsorted: [], problems: [] };
  for (const source of sources) {
    if (typeof source === "string") await take(sortText(pastedName, source), pastedName, report);
    else await take(await sortFile(source), source.name, report);
  }
  return report;
}

async function take(sorted: Parsed<Arrival>, source: string, report: ImportReport): Promise<void> {
  if (!sorted.ok) return noteProblem(sorted.diagnostics, source, report);
  const arrival = sorted.value;
  if (arrival.kind === "program") add([arrival.program], report);
  else if (arrival.kind === "unsorted") report.unsorted.push(arrival.program);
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
    });
    add(arrival.links.flatMap((link) => link.ok ? programsOf(link.value) : []), report);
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

function noteProblem(diagnostics: Diagnostic[], source: string, report: ImportReport): void {
  report.problems.push({ source, diagnostic: diagnostics.find(isError) ?? diagnostics[0] });
}
