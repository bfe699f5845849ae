import { readCode, readJumpAddress, readStepNumber } from "./fold.ts";
import { awaitsAddress, meaningOf, opcodeOf } from "./spellings.ts";
import { isStepNumber, type Word } from "./words.ts";

/** A word and the part that a layout gives it. */
export type Item =
  | { role: "address" | "origin"; word: Word; step: number }
  | { role: "step"; word: Word; code?: Word }
  | { role: "data"; word: Word; byte: number }
  // A comment stands in a column that a header names, and a remark only looks like one.
  | { role: "label" | "byte" | "remark" | "comment"; word: Word }
  // From an assembler file. The steps that type a number follow it.
  | { role: "number" | "directive" | "bad-directive" | "unread"; word: Word };

type Rows = Word[][];
type Columns = "step" | "step-code" | "code-step";

/**
 * Each way in which these rows might be laid out, likeliest first. Nothing in a listing names its
 * layout, so the assembler keeps the first one that reads with the fewest errors.
 */
export function* layoutsOf(rows: Rows, hasComments: boolean): Generator<Item[]> {
  // L0 to L3 are loops, unless they only make sense as the codes B0 to B3.
  const hasLoops = rows.some((row) => row.some((word) => /^L[0-3]$/.test(word.text)));
  const isHex = isMostlyHex(rows);
  if (isHex && !hasLoops) yield hexItems(rows);
  yield* mnemonicLayouts(rows, hasComments);
  if (isHex && hasLoops) yield hexItems(rows);
  if (rows.length > 1 && rows.every((row) => row.length > 2 && isDash(row[1]))) {
    yield* mnemonicLayouts(rows.map(withoutDashes), hasComments);
  }
}

function isDash(word: Word | undefined): boolean {
  return /^[-–—]$/.test(word?.text ?? "");
}

/** In `02 — ИП0 — 60` the dashes only part the columns. */
function withoutDashes(row: Word[]): Word[] {
  return row.filter((word, index) => !((index === 1 || index === 3) && isDash(word)));
}

function* mnemonicLayouts(rows: Rows, hasComments: boolean): Generator<Item[]> {
  const scale = addressScale(rows);
  yield inAddressOrder(
    rows.map((row) => scale ? numberedRow(row, scale, freeItem) : row.map(freeItem)),
  );
  if (rows.length > 1 && rows.every((row) => row.length === 2)) {
    yield rows.map(([code, word]) => ({ role: "step", word, code }));
    yield rows.map(([word, code]) => ({ role: "step", word, code }));
  }
  if (scale === 0 && !rows.some((row) => row[0].kind === "address")) return;
  for (const columns of ["step-code", "code-step", "step"] as const) {
    const remarks = hasComments ? "always" : rows.length > 1 ? "if-prose" : "never";
    yield inAddressOrder(rows.map((row) => recordRow(row, columns, remarks)));
  }
}

function addressItem(word: Word, scale = 1): Item {
  return { role: "address", word, step: readStepNumber(word.text)! * scale };
}

function freeItem(word: Word): Item {
  if (word.kind === "address") return addressItem(word);
  return { role: word.kind === "label" ? "label" : "step", word };
}

function numberedRow(row: Word[], scale: number, toItem: (word: Word) => Item): Item[] {
  const [first, ...rest] = row;
  return isStepNumber(first) ? [addressItem(first, scale), ...rest.map(toItem)] : row.map(toItem);
}

/** What the first column counts: single steps (1), tens of steps (10), or nothing (0). */
function addressScale(rows: Rows): number {
  const numbered = rows.filter((row) => row.length > 1 && isStepNumber(row[0]));
  const firsts = numbered.map((row) => row[0].text);
  if (numbered.length * 2 <= rows.filter((row) => row.length > 1).length) return 0;
  if (firsts[0].length > 1) return 1;
  const counts = numbered.length === rows.length &&
    firsts.every((text, index) => readStepNumber(text) === index);
  if (counts && rows[0].length === 11 && rows.length > 1) return 10;
  // Up to ten such lines might as well store the digits in registers, one by one.
  return counts && rows.length > 10 ? 1 : 0;
}

export function isMostlyHex(rows: Rows): boolean {
  const words = rows.flat().filter((word) => word.kind === "plain");
  return words.filter((word) => bytesOf(word).length > 0).length * 2 > words.length;
}

/** The bytes of `51` or of `51505C`. A short run of decimal digits is likelier to be a number. */
function bytesOf(word: Word): Word[] {
  const pairs = word.text.match(/..?/g) ?? [];
  if (/^\d{4,6}$/.test(word.text) || pairs.some((pair) => readCode(pair) === undefined)) return [];
  return pairs.map((text, index) => {
    const from = word.from + index * 2;
    return { ...word, text, from, to: from + 2 };
  });
}

function hexItems(rows: Rows): Item[] {
  const toItem = (word: Word): Item =>
    word.kind === "plain" ? { role: "byte", word } : freeItem(word);
  const split = rows.map((row) =>
    row.flatMap((word) =>
      word.kind === "plain" && bytesOf(word).length > 0 ? bytesOf(word) : [word]
    )
  );
  const [first, second] = split;
  const isNumbered = readStepNumber(first[0].text) === 0 && first.length > 1 &&
    second?.length > 1 && readStepNumber(second[0].text) === first.length - 1;
  return inAddressOrder(
    split.map((row) => isNumbered ? numberedRow(row, 1, toItem) : row.map(toItem)),
  );
}

/** A row of one or more records, each an address with its step and perhaps its code. */
function recordRow(
  row: Word[],
  columns: Columns,
  remarks: "always" | "if-prose" | "never",
): Item[] {
  const items: Item[] = [];
  let at = 0;
  while (isStepNumber(row[at]) && at + 1 < row.length) {
    items.push(addressItem(row[at++]));
    while (row[at]?.kind === "label") items.push(freeItem(row[at++]));
    const steps = recordSteps(row.slice(at, at + 4), columns, row.length - at);
    items.push(...steps);
    at += steps.reduce((sum, step) => sum + (step.code ? 2 : 1), 0);
    if (remarks === "always") break;
  }
  const rest = row.slice(at);
  if (at === 0 || rest.length === 0) return items.concat(rest.map(freeItem));
  const word = { ...rest[0], to: rest.at(-1)!.to };
  if (remarks === "always") return [...items, { role: "comment", word }];
  if (remarks === "if-prose" && isProse(rest)) return [...items, { role: "remark", word }];
  return items.concat(rest.map(freeItem));
}

type Step = Item & { role: "step" };

/** The record's step, and the address after it where a jump shares its record with that. */
function recordSteps(fields: Word[], columns: Columns, left: number): Step[] {
  const [a, b, c, d] = fields;
  const step = (word: Word, code?: Word): Step => ({ role: "step", word, code });
  const isJump = (word?: Word): boolean => word !== undefined && awaitsAddress(word.text);
  const isCode = (word?: Word): boolean => word !== undefined && readCode(word.text) !== undefined;
  // In a table of several columns, what follows a jump is the next record's address.
  const endsWith = (word: Word | undefined, count: number, next?: Word): boolean =>
    word?.kind === "plain" && (left === count || (isTarget(word) && !isInstruction(next)));

  if (!a) return [];
  if (columns === "step-code" && isCode(b)) {
    const isPair = isJump(a) && d && readCode(c.text) === opcodeOf(a.text) && b.text === d.text;
    return isPair ? [step(a, c), step(b, d)] : [step(a, b)];
  }
  if (columns === "code-step" && isCode(a) && b) {
    if (isCode(b) && isJump(c) && d && readCode(a.text) === opcodeOf(c.text)) {
      return [step(c, a), step(d, b)];
    }
    return isJump(b) && endsWith(c, 3, d) ? [step(b, a), step(c)] : [step(b, a)];
  }
  return isJump(a) && endsWith(b, 2, c) ? [step(a), step(b)] : [step(a)];
}

function isTarget(word: Word): boolean {
  return readJumpAddress(word.text) !== undefined;
}

function isInstruction(word: Word | undefined): boolean {
  return word !== undefined && meaningOf(word.text) !== undefined;
}

/** One unknown word is a typo. Several, outnumbering the known ones, are a remark. */
function isProse(words: Word[]): boolean {
  const unknown = words.filter((word) => word.kind !== "address" && !isInstruction(word)).length;
  return unknown * 2 >= words.length && unknown >= (isDash(words[0]) ? 1 : 2);
}

/** Magazines print long programs in columns side by side, to be read down and then across. */
function inAddressOrder(rows: Item[][]): Item[] {
  const table = rows.map(splitAtAddresses);
  const stepAt = (row: number, column: number): number => {
    const first = table[row]?.[column]?.[0];
    return first?.role === "address" ? first.step : NaN;
  };
  if (!(stepAt(1, 0) < stepAt(0, 1))) return rows.flat();

  const ordered: Item[][] = [];
  for (let top = 0, bottom = 1; top < table.length; top = bottom++) {
    while (bottom < table.length && !startsBlock(stepAt(bottom, 0), stepAt(bottom - 1, 0))) {
      bottom++;
    }
    let block = table.slice(top, bottom);
    for (let column = 0; block.length > 0; column++) {
      for (const records of block) ordered.push(records[column]);
      block = block.filter((records) => records.length > column + 1);
    }
  }
  return ordered.flat();
}

/** A first column that leaps ahead has come to the next page of the table. */
function startsBlock(step: number, stepAbove: number): boolean {
  return step > stepAbove + 2;
}

function splitAtAddresses(row: Item[]): Item[][] {
  const records: Item[][] = [];
  for (const item of row) {
    if (item.role === "address" || records.length === 0) records.push([]);
    records.at(-1)!.push(item);
  }
  return records;
}
