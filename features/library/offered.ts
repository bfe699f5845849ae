import type { GameId } from "../../engine/descriptors.ts";
import { accept, type Diagnostic, error, type Parsed, refuse } from "../../engine/diagnostic.ts";
import type { Program } from "../../engine/program.ts";
import { gameOfFile } from "../../engine/program_names.ts";
import { inSlices } from "../../platform/slices.ts";
import { linkedPrograms, sortFile, sortText } from "./intake.ts";

/** The programs of one game that a file or a pasted text has to offer. */
export async function programsOffered(
  game: GameId,
  source: File | string,
  fallbackName: string,
): Promise<Parsed<Program[]>> {
  const named = typeof source === "string" ? undefined : gameOfFile(source.name);
  if (named && named !== game) return refuse(error("file.other-game"));
  const sorted = typeof source === "string"
    ? await inSlices(sortText(fallbackName, source))
    : await sortFile(source);
  if (!sorted.ok) return sorted;
  const arrival = sorted.value;
  switch (arrival.kind) {
    case "unsorted":
      return accept([{ game, ...arrival.program }]);
    case "program":
      return onlyOf(game, [arrival.program]);
    case "backup":
      return onlyOf(game, arrival.backup.programs.filter(({ deleted }) => !deleted));
    case "level":
      return refuse(error("file.level"));
    case "hill":
      return refuse(error("file.hill"));
    case "links": {
      const { links } = arrival;
      const other = links.flatMap((link) => link.ok ? link.value.kind : [])
        .find((kind) => kind === "level" || kind === "hill");
      const problem = other ? error(`link.${other}`) : links.find(({ ok }) => !ok)?.diagnostics[0];
      return onlyOf(game, linkedPrograms(links), problem);
    }
  }
}

function onlyOf(
  game: GameId,
  programs: Program[],
  otherwise: Diagnostic = error("file.other-game"),
): Parsed<Program[]> {
  const fitting = programs.filter((program) => program.game === game);
  return fitting.length > 0 ? accept(fitting) : refuse(otherwise);
}
