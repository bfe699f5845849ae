// The assembler files of the MK-152 and MK-161, whose codes are nearly all the MK-61's.
import type { TextLine } from "../../text/lines.ts";
import { PROGRAM_CELLS } from "../address.ts";
import { isMostlyHex, type Item } from "./layouts.ts";
import { awaitsAddress, meaningOf } from "./spellings.ts";
import { joinWords, type Word } from "./words.ts";

const DIRECTIVE = /^\s*(?:\S{1,64}:\s*)?\.(?:CHARSET|ORG|DB|ENDP?)(?!\S)/i;
/** Here `A0:` is a label like any other, and `12.5` is a number. */
const WORD = /(?<label>(?![KkКк]:)[\p{L}_][\p{L}\p{N}_-]{0,63}):|\S+/gu;
const NUMBER_KEY = /\d|[.,]|\+\/-|\/-\/|EE|ВП/gi;

/** Whether it has directives, and no step numbers that would pass for whole numbers. */
export function isMkl(lines: TextLine[]): boolean {
  const has = (pattern: RegExp): boolean => lines.some(({ text }) => pattern.test(text));
  return has(DIRECTIVE) && !(has(/^\s*00\b/) && has(/(?<!\S)01\b/));
}

/** With no directive to go by: steps have no numbers, and are indented Latin or have A labels. */
export function looksLikeMkl(lines: TextLine[]): boolean {
  const firsts = lines.map(({ text }) => parseInt(text));
  const isNumbered = firsts.some((first, at) => first + 1 === firsts[at + 1]) ||
    lines.some(({ text }) => /^\s*(?:0\d|\d+[:)]|\d+\.(?!\d))/.test(text));
  if (isNumbered || isMostlyHex(lines.map(mklWords))) return false;
  if (lines.some(({ text }) => /^\s*A\d:/.test(text))) return true;
  return lines.length > 1 &&
    lines.every(({ text }, at) => /^[\t -~]*$/.test(text) && (at === 0 || /^\s|^\w+:/.test(text)));
}

function mklWords({ text, from }: TextLine): Word[] {
  return joinWords([...text.matchAll(WORD)].map(({ 0: whole, groups, index }) => {
    const text = groups!.label ?? whole;
    const kind = groups!.label ? "label" : "plain";
    return { kind, text, from: from + index, to: from + index + text.length };
  }));
}

/** Without directives it is only a guess that `32` is a number, so each one is pointed out. */
export function mklItems(lines: TextLine[]): Item[] {
  const isCertain = isMkl(lines);
  const items: Item[] = [];
  let isTarget = false;
  for (const [row, line] of lines.entries()) {
    const words = mklWords(line);
    for (const [at, word] of words.entries()) {
      if (word.kind === "label") items.push({ role: "label", word });
      else if (/^\.ENDP?$/i.test(word.text)) {
        const last = lines.at(-1)!;
        const rest = words[at + 1] ?? (lines[row + 1] && mklWords(lines[row + 1])[0]);
        items.push({ role: "directive", word });
        if (rest) {
          items.push({ role: "unread", word: { ...rest, to: last.from + last.text.length } });
        }
        return withoutPadding(items);
      } else if (/^\.[A-Z]{2,}$/i.test(word.text) && !numberKeys(word)) {
        for (const item of directiveItems(word, words.slice(at + 1))) items.push(item);
        isTarget = false;
        break;
      } else {
        const keys = isTarget ? undefined : numberKeys(word);
        if (keys && !isCertain) items.push({ role: "number", word });
        for (const key of keys ?? [word]) items.push({ role: "step", word: key });
        isTarget = !isTarget && awaitsAddress(word.text);
      }
    }
  }
  return withoutPadding(items);
}

/** The keys that type a whole number such as `1,5EE3+/-`. */
function numberKeys(word: Word): Word[] | undefined {
  if (word.text.length > PROGRAM_CELLS || word.text.replace(NUMBER_KEY, "") !== "") return;
  const keys = partsOf(word, NUMBER_KEY);
  return keys.length > 1 && meaningOf(word.text)?.kind !== "opcode" ? keys : undefined;
}

function partsOf(word: Word, pattern: RegExp): Word[] {
  return [...word.text.matchAll(pattern)].map(({ 0: text, index }) => {
    const from = word.from + index;
    return { ...word, text, from, to: from + text.length };
  });
}

function directiveItems(word: Word, rest: Word[]): Item[] {
  const name = word.text.toUpperCase();
  const values = rest.flatMap((value) => partsOf(value, /[^,]+/g));
  const directive: Item = { role: "directive", word };
  if (name === ".CHARSET" && values.length === 1) {
    return [directive, { role: "directive", word: values[0] }];
  }
  if (name === ".ORG" && values.length === 1) {
    return [directive, { role: "origin", word: values[0], step: readNumber(values[0].text) }];
  }
  if (name !== ".DB" || values.length === 0) return [{ role: "bad-directive", word }];
  return [
    directive,
    ...values.map((word): Item => ({ role: "data", word, byte: readNumber(word.text) })),
  ];
}

/** `255`, `0FFh` or `0xFF`. Anything else is NaN. */
function readNumber(text: string): number {
  if (/^[\dA-F]+h$/i.test(text)) return parseInt(text, 16);
  return /^(?:\d+|0x[\dA-F]+)$/i.test(text) ? Number(text) : NaN;
}

/** A file is filled up with FF to a whole hundred of steps, which may be more than we have. */
function withoutPadding(items: Item[]): Item[] {
  let step = 0;
  return items.map((item) => {
    if (item.role === "origin") step = item.step;
    if (item.role === "step" || item.role === "data") step++;
    const isPadding = item.role === "data" && item.byte === 0xFF && step > PROGRAM_CELLS;
    return isPadding ? { role: "directive", word: item.word } : item;
  });
}
