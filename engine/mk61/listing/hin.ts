import { type Diagnostic, error, type Span, warning } from "../../diagnostic.ts";
import type { TextLine } from "../../text/lines.ts";
import { PROGRAM_CELLS } from "../address.ts";
import { readByte } from "./fold.ts";
import { nameOf } from "./instruction.ts";
import type { Memory } from "./listing.ts";

const HIN = /^(\s*(?:hin\s+|set\$)(\d{4})\s+)((?:[0-9A-F]{2})+)\s*$/i;
const WRITES = /(?:^|\s)(?:hin\s|set\$|asm\s|ins\s)/i;
/** Commands that run, show or open something, and leave program memory to the `hin` lines. */
const SKIPPED =
  /^\s*(run|reinit|open|load|ret|if|trap|bind|print|wait|beep|led|disa|hout|list|dump|reg|stk)(?!\S)/i;
/** Commands that press keys or fill the stack. The program may need what they would have set. */
const SETUP = /^\s*(?:(?:kbd|cmd)\s+[0-9A-F]{1,2}|poke\s+\w+\s+\S+)\s*$/i;
const LABEL = /^\s*:\S+\s*$/;

/** Whether this is a script for the MK61S, a modern copy of the calculator. */
export function isHinScript(lines: TextLine[]): boolean {
  return lines.some((line) => /^\s*(?:hin\s|set\$)/i.test(line.text));
}

/** Program memory once every `hin` line has been written over the ones before it. */
export function readHinScript(lines: TextLine[]): Memory {
  const memory: Memory = { bytes: [], spans: [], labels: new Map(), diagnostics: [] };
  let hasEnded = false;
  for (const line of lines) {
    // What follows `ret` is reached only from a trap or a key, once the program is running.
    hasEnded ||= memory.bytes.length > 0 && /^\s*ret\s*$/i.test(line.text);
    const isWritten = HIN.test(line.text) && !hasEnded;
    const problem = isWritten ? writeLine(memory, line) : skipLine(line);
    if (problem) memory.diagnostics.push(problem);
  }
  return memory;
}

function skipLine({ text, from }: TextLine): Diagnostic | undefined {
  if (LABEL.test(text)) return undefined;
  const whole: Span = { from, to: from + text.length };
  if (SETUP.test(text) || HIN.test(text)) {
    const code = readByte(/cmd\s+(\w+)/i.exec(text)?.[1].padStart(2, "0") ?? "");
    const word = text.trim().slice(0, 40) + (code === undefined ? "" : ` (${nameOf(code)})`);
    return warning("listing.setup-skipped", { word }, whole);
  }
  const word = SKIPPED.exec(text)?.[1];
  // Without its condition we cannot tell what `if … hin …` leaves in memory.
  if (!word || (/^if$/i.test(word) && WRITES.test(text))) {
    return error("listing.bad-hin", {}, whole);
  }
  return { ...error("listing.run-skipped", { word }, whole), severity: "note" };
}

function writeLine({ bytes, spans }: Memory, line: TextLine): Diagnostic | undefined {
  const [, head, address, digits] = HIN.exec(line.text)!;
  for (let at = 0; at < digits.length; at += 2) {
    const cell = Number(address) + at / 2;
    const span = { from: line.from + head.length + at, to: line.from + head.length + at + 2 };
    if (cell >= PROGRAM_CELLS) return error("listing.too-long", { limit: PROGRAM_CELLS }, span);
    while (bytes.length < cell) spans[bytes.push(0) - 1] = { from: line.from, to: line.from };
    bytes[cell] = parseInt(digits.slice(at, at + 2), 16);
    spans[cell] = span;
  }
}
