import type { Span } from "../../diagnostic.ts";
import { splitLines, type TextLine } from "../../text/lines.ts";
import { fold, readRegister, readStepNumber } from "./fold.ts";
import { awaitsAddress, takesRegister } from "./spellings.ts";

export interface Word extends Span {
  text: string;
  /** `07.` is an address and `loop:` a label whatever the layout. Their text has no mark. */
  kind: "plain" | "address" | "label";
}

const STEP = String.raw`\d{2,3}|[AaАа.\-−–]\d`;
const WORD = new RegExp(
  [
    String.raw`(?<address>(?:${STEP})(?=[.:)])|\d(?=[.:)](?:\s|$)))[.:)]`,
    String.raw`(?![KkКк]:)(?<label>[\p{L}_][\p{L}\p{N}_-]{0,63}):`,
    // These few hold a bar or spaces, which otherwise part words.
    String.raw`(?:[KkКк]|(?<![^\s|.]))\\?\|[XxХх]\\?\|`,
    String.raw`[KkКк]\|\|(?!\S)`,
    String.raw`[FfKkКк]?[XxХх] (?:[=<>≠≥⩾#]|>=|!=|<>) 0(?![^\s|])`,
    String.raw`[KkКк]?(?:[XxХх] → [Пп]|[Пп] → [XxХх])[^\s|]*`,
    String.raw`(?:[^\s|│\\]|\\(?!\|))+`,
  ].join("|"),
  "gu",
);

const COMMENT = /;|\/\/|(?<!\S)#(?! 0(?!\S))/;
/** Marks that come along when a listing is copied from a web page or a forum. */
const WRAPPING =
  /<\/?(?:lang|pre|code|syntaxhighlight)\b[^<>]{0,80}>|\[\/?code\]|^==\{\{header.*|^\s*```\w*|[`\u200B\u00AD]/gi;

const PRESETS_IN_A_ROW = /^(?:\s*[RРP]\S\s?=\s?[^\s;]+(?:;|,(?=\s)|\s*$)){2,}\s*$/i;

/** The text's lines. `R1 = 5; R2 = 7` counts as two, so that neither is taken for a comment. */
export function statementsOf(text: string): TextLine[] {
  return splitLines(text).flatMap((line) =>
    line.text.length < 400 && PRESETS_IN_A_ROW.test(line.text)
      ? [...line.text.matchAll(/\S\S\s?=\s?[^\s;]*[^\s;,]/g)]
        .map((match) => ({ text: match[0], from: line.from + match.index }))
      : [line]
  );
}

/** The line without its comment or wrapping. Everything that stays keeps its place. */
export function codeOf({ text, from }: TextLine): TextLine {
  const bare = text.replace(WRAPPING, (mark) => " ".repeat(mark.length));
  const parted = partsStepsBySemicolons(bare) ? bare.replaceAll(";", " ") : bare;
  const comment = parted.search(COMMENT);
  return { text: comment < 0 ? parted : parted.slice(0, comment), from };
}

/** `П0; ИП1; +` is three steps, while `П0 ; store it` has a comment. */
function partsStepsBySemicolons(text: string): boolean {
  const parts = text.trim().split(";");
  const isStep = (part: string): boolean => /^\s?(?:\S{1,12}(?: \S{1,8}){0,2})?$/.test(part);
  const isNumbered = /^\s?\d\d\./.test(parts[1] ?? "");
  return (parts.length > 2 || isNumbered) && parts[0] !== "" && parts.slice(0, -1).every(Boolean) &&
    parts.every(isStep);
}

export function wordsOf(line: TextLine): Word[] {
  return joinWords([...line.text.matchAll(WORD)].map((match) => toWord(match, line.from)));
}

/** Makes one word each of `F sin`, `STO 1` and `K GTO 7`. */
export function joinWords(parts: Word[]): Word[] {
  const words: Word[] = [];
  for (const word of parts) {
    const last = words.at(-1);
    if (last && continues(last, word, words.at(-2))) {
      words[words.length - 1] = { ...last, text: `${last.text} ${word.text}`, to: word.to };
    } else words.push(word);
  }
  return words;
}

function toWord(match: RegExpExecArray, lineStart: number): Word {
  const { address, label } = match.groups!;
  const kind = address ? "address" : label ? "label" : "plain";
  const text = address ?? label ?? match[0].replace(/(?<=[^FfKkКк]),$|(?<=...)\.$/, "");
  const bracketed = /^[([]([0-9A-FАВСЕД]{2})[)\]]$/.exec(text)?.[1];
  const from = lineStart + match.index;
  return { kind, text: bracketed ?? text, from, to: from + text.length };
}

function continues(last: Word, next: Word, beforeLast: Word | undefined): boolean {
  if (last.kind !== "plain" || next.kind !== "plain") return false;
  const isPrefix = /^[FK]$/.test(fold(last.text));
  const isRegister = readRegister(next.text) !== undefined || /^B?[↑^]$/.test(fold(next.text));
  if (!isPrefix && !(isRegister && takesRegister(last.text))) return false;
  return !(beforeLast && awaitsAddress(beforeLast.text));
}

/** Whether the word could stand in an address column. */
export function isStepNumber(word: Word | undefined): word is Word {
  return word !== undefined && word.kind !== "label" && readStepNumber(word.text) !== undefined;
}
