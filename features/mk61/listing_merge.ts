// Puts the calculator's steps and registers into a listing's text, and disturbs the rest as little
// as it can. Listings come in many layouts, so each way is tried, gentlest first, and the first text
// that assembles to the right thing is taken.
import type { Span } from "../../engine/diagnostic.ts";
import { addressOf, hexByte } from "../../engine/mk61/address.ts";
import { assemble } from "../../engine/mk61/listing/assemble.ts";
import { disassemble, printCompact, printListing } from "../../engine/mk61/listing/disassemble.ts";
import { type Notation, takesAddress } from "../../engine/mk61/listing/instruction.ts";
import type { Assembly, Listing } from "../../engine/mk61/listing/listing.ts";
import { splitLines } from "../../engine/text/lines.ts";

/** A text without errors, and what it assembles to. */
interface Source extends Assembly {
  text: string;
}

type Replacement = Span & { insert: string };

const COMMENT = /(?:;|\/\/|(?<!\S)#).*/;
const OPENING_COMMENTS = /^(?:[ \t]*(?:;|\/\/|#).*\r?\n)*/;
const PRESET = /^\s*(?:(?:RG|[RРP])\s?\S|angle|угол)\s*:?=/i;

/** A text that assembles to `wanted`. Nothing is kept of a `text` that has errors. */
export function mergeListing(text: string, wanted: Listing, notation: Notation): string {
  const parsed = assemble(text);
  if (parsed.ok) {
    for (const candidate of candidates({ ...parsed.value, text }, wanted, notation)) {
      const result = assemble(candidate);
      if (result.ok && printCompact(result.value.listing) === printCompact(wanted)) {
        return candidate;
      }
    }
  }
  return printListing(wanted, notation);
}

function* candidates(source: Source, wanted: Listing, notation: Notation): Generator<string> {
  // A dump of codes takes no names, and a listing of names takes no codes.
  for (const spelling of new Set<Notation>([notation, "russian", "hex"])) {
    const words = wordsOf(wanted.program, spelling, source);
    const changed = changedSteps(source, wanted.program, words);
    const codes = changedCodes(source, wanted.program);
    for (const added of addedSteps(source, words)) {
      for (const replacements of codes.length > 0 ? [changed, [...changed, ...codes]] : [changed]) {
        yield withPresets(append(replace(source.text, replacements), added), source, wanted);
      }
    }
  }
  yield reprint(source, wanted, notation === "hex" ? "russian" : notation);
}

/** For each cell, whether it is the address of a jump. */
function addressCells(program: readonly number[]): boolean[] {
  let isNext = false;
  return program.map((byte) => {
    const isAddress = isNext;
    isNext = !isAddress && takesAddress(byte);
    return isAddress;
  });
}

/** The word for each cell. A jump to a labelled step names the label. */
function wordsOf(program: number[], notation: Notation, { labels }: Source): string[] {
  const names = new Map([...labels].map(([name, step]) => [addressOf(step), name]));
  const isAddress = addressCells(program);
  return disassemble(program, notation).map((word, cell) =>
    (notation !== "hex" && isAddress[cell] && names.get(program[cell])) || word
  );
}

/** A step changes with its byte, and also when it becomes an address or stops being one. */
function changedSteps(
  { listing, spans }: Source,
  program: number[],
  words: string[],
): Replacement[] {
  const [wasAddress, isAddress] = [listing.program, program].map(addressCells);
  const changed = spans.filter((_, cell) =>
    listing.program[cell] !== program[cell] || wasAddress[cell] !== isAddress[cell]
  );
  // One word, such as БП07, may fill two cells.
  return changed.map((span) => ({
    ...span,
    insert: words.filter((_, cell) => spans[cell]?.from === span.from).join(" "),
  }));
}

/** The codes that a table prints just after or just before the steps that change. */
function changedCodes({ text, listing, spans }: Source, program: number[]): Replacement[] {
  return spans.flatMap(({ from, to }, cell) => {
    const byte = listing.program[cell];
    if (cell >= program.length || program[cell] === byte) return [];
    const after = new RegExp(`^[ \\t|(—–]+(?=${hexByte(byte)}\\b)`, "i").exec(text.slice(to));
    const before = new RegExp(`\\b${hexByte(byte)}[ \\t|—–]+$`, "i").exec(text.slice(0, from));
    const at = after ? to + after[0].length : before?.index;
    return at === undefined ? [] : [{ from: at, to: at + 2, insert: hexByte(program[cell]) }];
  });
}

/** The ways to write the steps past the listing's end, the one most like the listing first. */
function addedSteps({ text, spans }: Source, words: string[]): string[] {
  const added = words.slice(spans.length);
  if (added.length === 0) return [""];
  const numbered = added.map((word, index) => numberedStep(spans.length + index, word)).join("\n");
  const isNumbered = spans.length === 0 || /^\s*00[.:)]/m.test(text);
  return isNumbered ? [numbered, added.join(" ")] : [added.join(" "), numbered];
}

function numberedStep(cell: number, word: string): string {
  return `${hexByte(addressOf(cell))}. ${word}`;
}

/** Of replacements that overlap, the last in the text is made. */
function replace(text: string, replacements: Replacement[]): string {
  let end = text.length;
  for (const { from, to, insert } of replacements.toSorted((a, b) => b.from - a.from)) {
    if (to > end) continue;
    text = text.slice(0, from) + insert + text.slice(to);
    end = from;
  }
  return text;
}

/** At the end, or before an assembler file's `.END`. */
function append(text: string, lines: string): string {
  if (!lines) return text;
  const end = /^[ \t]*\.END\b/im.exec(text)?.index ?? text.length;
  const before = text.slice(0, end);
  return `${before}${/(^|\n)$/.test(before) ? "" : "\n"}${lines}\n${text.slice(end)}`;
}

/** Lines such as `R3 = 7`. */
export function presetLines({ registers, angle }: Omit<Listing, "program">): string[] {
  return printListing({ program: [], registers, angle }).split("\n").filter(Boolean);
}

/** A preset changes where it stands, and a new one goes under the opening comments. */
function withPresets(text: string, { listing }: Source, wanted: Listing): string {
  const old = presetLines(listing);
  let added = "";
  for (const line of presetLines(wanted).filter((line) => !old.includes(line))) {
    const [name] = line.split(" ");
    const preset = new RegExp(`^([ \\t]*(?:R. ?= ?\\S+[;,] +)*)${name} *:?= *[^\\s;]+`, "im");
    if (preset.test(text)) text = text.replace(preset, `$1${line}`);
    else added += `${line}\n`;
  }
  return text.replace(OPENING_COMMENTS, (comments) => comments + added);
}

/** A numbered step a line, with each label and remark above the step that it stood by. */
function reprint(source: Source, wanted: Listing, notation: Notation): string {
  const words = wordsOf(wanted.program, notation, source);
  const above = Array.from({ length: words.length + 1 }, (): string[] => []);
  const put = (cell: number, line: string): number =>
    above.at(Math.min(cell, words.length))!.push(line);
  for (const { text, from } of splitLines(source.text)) {
    const own = source.spans.filter((span) => span.from >= from && span.to <= from + text.length);
    const remark = remarkOf(text.slice(Math.max(from, ...own.map(({ to }) => to)) - from));
    const next = source.spans.findIndex((span) => span.from >= from);
    if (remark) put(next < 0 ? source.spans.length : next, remark);
  }
  above[0].push(...presetLines(wanted));
  for (const [name, step] of source.labels) put(step, `${name}:`);
  words.forEach((word, cell) => put(cell, numberedStep(cell, word)));
  return above.flat().map((line) => `${line}\n`).join("");
}

/** What follows a line's last step, as a comment, if it says anything. */
function remarkOf(rest: string): string | undefined {
  const isProse = /\p{L}{3}/u.test(rest) && !PRESET.test(rest) && !/^\s*\S+:\s*$/.test(rest);
  const remark = COMMENT.exec(rest)?.[0] ?? (isProse ? rest.replace(/^[\s|]+|[\s|]+$/g, "") : "");
  return remark ? `; ${remark.replace(/^;\s?/, "")}` : undefined;
}
