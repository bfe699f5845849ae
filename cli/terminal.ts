// The terminal: output, progress, diagnostics, tables and Ctrl-C.
import process from "node:process";
import { type Diagnostic, isError, type Parsed } from "../engine/diagnostic.ts";
import { positionAt, splitLines } from "../engine/text/lines.ts";
import type { Language } from "../platform/language.ts";
import { word } from "../platform/wording.ts";
import { allWording } from "./diagnostics.ts";
import { EXIT, Failure } from "./failure.ts";
import { cliStrings } from "./strings.ts";

const PROGRESS_MILLISECONDS = { terminal: 150, log: 5000 };
const ERASE_LINE = "\r\x1B[K";

/** Results go to standard output; messages and progress go to standard error. */
export class Terminal {
  readonly words: typeof cliStrings["en"];
  #progressShownAt = performance.now();
  #isProgressShown = false;

  constructor(readonly lang: Language) {
    this.words = cliStrings[lang];
  }

  /** Exactly this text, for programs and data. */
  write(text: string): void {
    this.clearProgress();
    process.stdout.write(text);
  }

  print(...lines: string[]): void {
    this.write(lines.map((line) => `${printable(line)}\n`).join(""));
  }

  say(...lines: string[]): void {
    this.clearProgress();
    process.stderr.write(lines.map((line) => `${printable(line)}\n`).join(""));
  }

  /** Rewrites one line of a terminal, a few times a second. A file or a pipe gets a line now and then. */
  progress(describe: () => string): void {
    const now = performance.now();
    const { isTTY, columns } = process.stderr;
    if (now - this.#progressShownAt < PROGRESS_MILLISECONDS[isTTY ? "terminal" : "log"]) return;
    const line = describe();
    // A large tournament is slow to sum up, and must not spend its time on that.
    this.#progressShownAt = now + 10 * (performance.now() - now);
    if (!isTTY) return this.say(line);
    process.stderr.write(ERASE_LINE + printable(line).slice(0, (columns || 80) - 1));
    this.#isProgressShown = true;
  }

  clearProgress(): void {
    if (this.#isProgressShown) process.stderr.write(ERASE_LINE);
    this.#isProgressShown = false;
  }

  word(diagnostic: Diagnostic): string {
    return word(allWording, diagnostic, this.lang);
  }

  /** The value, or a failure with its first error and where that came from. */
  expect<T>(parsed: Parsed<T>, source?: string): T {
    if (parsed.ok) return parsed.value;
    const problem = this.word(parsed.diagnostics.find(isError)!);
    throw new Failure(source ? `${source}: ${problem}` : problem);
  }
}

/** A bot's name is text: it must not move the cursor or recolour the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, "\uFFFD");
}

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

/** Lines of aligned columns. Those in `textColumns` stand to the left, figures to the right. */
export function alignColumns(rows: readonly string[][], textColumns: readonly number[]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    textColumns.includes(column) ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

/** A task runner passes on the Ctrl-C that the terminal has already sent us. */
const ECHO_MILLISECONDS = 300;

/**
 * Makes Ctrl-C abort work instead of killing the process, so that what is done gets printed.
 * Each call of the returned function gives a signal for the next Ctrl-C.
 */
export function catchInterrupts(): () => AbortSignal {
  let controller = new AbortController();
  let lastSignalAt = -Infinity;
  process.on("SIGINT", () => {
    if (performance.now() - lastSignalAt < ECHO_MILLISECONDS) return;
    lastSignalAt = performance.now();
    process.exitCode = EXIT.interrupted;
    controller.abort();
    controller = new AbortController();
  });
  return () => controller.signal;
}
