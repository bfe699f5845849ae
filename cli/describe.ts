import type { Diagnostic } from "../engine/diagnostic.ts";
import { positionAt, splitLines } from "../engine/text/lines.ts";
import type { Terminal } from "./terminal.ts";

/** A line for each diagnostic, in the `file:line:column:` form that editors can jump to. */
export function describeAll(
  diagnostics: readonly Diagnostic[],
  { source, text }: { source: string; text: string },
  terminal: Terminal,
): string[] {
  const lines = splitLines(text);
  return diagnostics.map((diagnostic) => {
    const { line, column } = positionAt(lines, diagnostic.span?.from ?? 0);
    const severity = terminal.words.severities[diagnostic.severity];
    return `${source}:${line}:${column}: ${severity}: ${terminal.word(diagnostic)}`;
  });
}
