// The terminal: output, progress, diagnostics and tables. All that is printed goes through here,
// and none of it with a control character of the user's.
import { fstatSync, writeFileSync } from "node:fs";
import process from "node:process";
import { promisify } from "node:util";
import { type Diagnostic, isError, type Parsed } from "../engine/diagnostic.ts";
import { positionAt, splitLines } from "../engine/text/lines.ts";
import { printableJson, printableLine, printableText } from "../engine/text/printable.ts";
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
    // `writeTo` reports the same errors.
    for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  }

  /** For programs and other text of many lines. */
  write(text: string): void {
    this.#output(printableText(text));
  }

  /** Its strings keep their exact values. It resolves when it is written. */
  writeJson(json: string): Promise<void> {
    return this.#output(printableJson(json));
  }

  print(...lines: string[]): void {
    this.#output(joinLines(lines));
  }

  say(...lines: string[]): void {
    this.clearProgress();
    writeMessage(joinLines(lines));
  }

  /** A result may have taken hours, so one that cannot be written goes to standard error. */
  async #output(text: string): Promise<void> {
    this.clearProgress();
    try {
      await writeTo(process.stdout, text);
    } catch (cause) {
      // `poligon run … | head` closes the pipe early, which is not an error.
      if ((cause as NodeJS.ErrnoException).code === "EPIPE") process.exit();
      process.exitCode = EXIT.failure;
      this.say(`<stdout>: ${this.fileProblem(cause)} ${this.words.printedInstead}`);
      await writeMessage(text);
      process.exit();
    }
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
    writeMessage(ERASE_LINE + printableLine(line).slice(0, (columns || 80) - 1));
    this.#isProgressShown = true;
  }

  clearProgress(): void {
    if (this.#isProgressShown) writeMessage(ERASE_LINE);
    this.#isProgressShown = false;
  }

  word(diagnostic: Diagnostic): string {
    return word(allWording, diagnostic, this.lang);
  }

  /** Why a file could not be read or written. */
  fileProblem(cause: unknown): string {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    return this.words.fileProblems[code] ?? `${message}.`;
  }

  /** The value, or a failure with its first error and where that came from. */
  expect<T>(parsed: Parsed<T>, source?: string): T {
    if (parsed.ok) return parsed.value;
    const problem = this.word(parsed.diagnostics.find(isError)!);
    throw new Failure(source ? `${source}: ${problem}` : problem);
  }
}

async function writeTo(stream: NodeJS.WriteStream & { fd: number }, text: string): Promise<void> {
  // Node's stream to a file silently drops the part of a text that the disk has no room for.
  if (fstatSync(stream.fd).isFile()) writeFileSync(stream.fd, text);
  else await promisify<string, void>(stream.write.bind(stream))(text);
}

/** A message that cannot be written must not end the work. */
function writeMessage(text: string): Promise<void> {
  return writeTo(process.stderr, text).catch(() => {});
}

function joinLines(lines: string[]): string {
  return lines.map((line) => `${printableLine(line)}\n`).join("");
}

const NAME_ENDS = { head: 30, tail: 9 };

/** A name that fits a table. Its end stays, since that is where namesakes are numbered. */
export function shortName(name: string): string {
  const { head, tail } = NAME_ENDS;
  const characters = [...name];
  if (characters.length <= head + 1 + tail) return name;
  return [...characters.slice(0, head), "…", ...characters.slice(-tail)].join("");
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
