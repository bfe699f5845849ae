import { accept, type Parsed, refuse } from "../../diagnostic.ts";
import type { Line } from "../../text/lines.ts";
import { oversizeError } from "../../text/size.ts";
import { Cells } from "./cells.ts";
import { dropHeaders, isRule } from "./headers.ts";
import { isHinScript, readHinScript } from "./hin.ts";
import { layoutsOf } from "./layouts.ts";
import type { Assembly, Memory } from "./listing.ts";
import { isPreset, readPresets } from "./presets.ts";
import { codeOf, statementsOf, wordsOf } from "./words.ts";

const MOST_DIAGNOSTICS = 100;

export function assemble(text: string): Parsed<Assembly> {
  const oversize = oversizeError(text);
  if (oversize) return refuse(oversize);

  const lines = statementsOf(text).map(codeOf).filter((line) => line.text.trim() !== "");
  const steps = lines.filter((line) => !isPreset(line) && !isRule(line.text));
  const { bytes, spans, labels, diagnostics } = isHinScript(steps)
    ? readHinScript(steps)
    : readSteps(steps);
  const presets = readPresets(lines.filter(isPreset), labels, diagnostics);

  diagnostics.sort((a, b) => a.span!.from - b.span!.from);
  const parsed = accept({ listing: { program: bytes, ...presets }, spans, labels }, diagnostics);
  const shown = diagnostics.filter((it, index) =>
    index < MOST_DIAGNOSTICS || it.severity === "error"
  );
  return { ...parsed, diagnostics: shown.slice(0, 2 * MOST_DIAGNOSTICS) };
}

function readSteps(lines: Line[]): Memory {
  const { rows, hasComments } = dropHeaders(lines.map(wordsOf).filter((row) => row.length > 0));
  let best: Cells | undefined;
  for (const items of layoutsOf(rows, hasComments)) {
    const cells = new Cells(items);
    if (!best || cells.errorCount < best.errorCount) best = cells;
    if (best.errorCount === 0) break;
  }
  return best!;
}
