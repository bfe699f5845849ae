import { type Diagnostic, error, type Span } from "../../diagnostic.ts";
import type { TextLine } from "../../text/lines.ts";
import { PROGRAM_CELLS } from "../address.ts";
import type { Memory } from "./listing.ts";

const HIN = /^(\s*hin\s+(\d{4})\s+)((?:[0-9A-F]{2})+)\s*$/i;
/** The script's other commands, which leave program memory to the `hin` lines. */
const SKIPPED = /^\s*(run(?=\s*$)|reinit(?=\s*$)|open(?=\s))/i;

/** Whether this is a script for the MK61S, a modern copy of the calculator. */
export function isHinScript(lines: TextLine[]): boolean {
  return lines.some((line) => /^\s*hin\s/i.test(line.text));
}

/** Program memory once every `hin` line has been written over the ones before it. */
export function readHinScript(lines: TextLine[]): Memory {
  const memory: Memory = { bytes: [], spans: [], labels: new Map(), diagnostics: [] };
  for (const line of lines) {
    const problem = writeLine(memory, line);
    if (problem) memory.diagnostics.push(problem);
  }
  return memory;
}

function writeLine({ bytes, spans }: Memory, line: TextLine): Diagnostic | undefined {
  const whole: Span = { from: line.from, to: line.from + line.text.length };
  const word = SKIPPED.exec(line.text)?.[1];
  if (word) return { ...error("listing.run-skipped", { word }, whole), severity: "note" };
  const match = HIN.exec(line.text);
  if (!match) return error("listing.bad-hin", {}, whole);

  const [, head, address, digits] = match;
  for (let at = 0; at < digits.length; at += 2) {
    const cell = Number(address) + at / 2;
    const span = { from: line.from + head.length + at, to: line.from + head.length + at + 2 };
    if (cell >= PROGRAM_CELLS) return error("listing.too-long", { limit: PROGRAM_CELLS }, span);
    while (bytes.length < cell) spans[bytes.push(0) - 1] = whole;
    bytes[cell] = parseInt(digits.slice(at, at + 2), 16);
    spans[cell] = span;
  }
}
