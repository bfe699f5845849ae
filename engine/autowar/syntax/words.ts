// The lexer: the language's characters, and a text split into lines and words.
import { type Diagnostic, error, type Span } from "../../diagnostic.ts";
import { splitLines, type TextLine } from "../../text/lines.ts";

/** A piece of the text, with its span. */
export interface Word extends Span {
  text: string;
}

export interface SourceLine {
  whole: Word;
  /** Its first word if that ends in a colon, less the colon. It may be an invalid name. */
  label: Word | null;
  words: Word[];
  comment: Span | null;
}

const LOOKALIKES = "АВСЕНКМОРТХУ";
const LATIN_EQUIVALENTS = "ABCEHKMOPTXY";

// Pieces of regular expressions.
export const CAPITAL = `[A-Z${LOOKALIKES}]`;
export const MINUS = "[-−–]";
/** The two combining marks let й and ё through in the decomposed form that macOS may save. */
export const LABEL = "[a-zа-яё_](?:[a-zа-яё_0-9]|\\u0306|\\u0308)*";

const WHOLE_LABEL = new RegExp(`^${LABEL}$`);
const LOOKALIKE = new RegExp(`[${LOOKALIKES}]`, "g");

// A word ends at white space or with a colon. Zero-width spaces come with text from chats, and
// Ctrl-Z ends a DOS file.
// deno-lint-ignore no-control-regex
const WORD = /[^\s\u200B\x1A:]+:?|:/g;

/** The line that opens or closes a block of code in a chat. */
const CODE_FENCE = /^\s*```\w*\s*$/;

/** What a reply puts before each line. It counts only in a text that starts with it. */
const REPLY_MARKS = /^\s*>[>\s]*/;

const QUOTED_LENGTH = 40;

export function isLabelName(text: string): boolean {
  return WHOLE_LABEL.test(text);
}

/** Swaps the Russian capitals that look like Latin ones for the Latin. */
export function latinise(text: string): string {
  return text.replace(LOOKALIKE, (letter) => LATIN_EQUIVALENTS[LOOKALIKES.indexOf(letter)]);
}

export function wordAt(text: string, from: number): Word {
  return { text, from, to: from + text.length };
}

export function spanOf({ from, to }: Span): Span {
  return { from, to };
}

/** Truncates a text for a message. */
export function quoted(text: string): string {
  return text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
}

/** Names a character that would not show in any other message. */
export function invisibleError(word: Word): Diagnostic | undefined {
  const found = /[\p{Cc}\p{Cf}]/u.exec(word.text);
  if (!found) return undefined;
  const hex = found[0].codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
  const fix = { ...spanOf(word), insert: word.text.replace(/[\p{Cc}\p{Cf}]/gu, "") };
  return error("autowar.invisible-character", { character: `U+${hex}` }, spanOf(word), fix);
}

/** A text's lines, without the marks of a reply. */
export function sourceLines(source: string): TextLine[] {
  const lines = splitLines(source);
  if (!source.trimStart().startsWith(">")) return lines;
  return lines.map(({ text, from }) => {
    const marks = REPLY_MARKS.exec(text)?.[0].length ?? 0;
    return { text: text.slice(marks), from: from + marks };
  });
}

export function splitLine({ text, from }: TextLine): SourceLine {
  const star = text.indexOf("*");
  const code = (star < 0 ? text : text.slice(0, star)).replace(CODE_FENCE, "");
  const words = Array.from(code.matchAll(WORD), (word) => wordAt(word[0], from + word.index));
  const first = words[0]?.text.endsWith(":") ? words.shift() : undefined;
  return {
    whole: wordAt(text, from),
    label: first ? wordAt(first.text.slice(0, -1), first.from) : null,
    words,
    comment: star < 0 ? null : { from: from + star, to: from + text.length },
  };
}
