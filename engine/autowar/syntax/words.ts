import type { Span } from "../../diagnostic.ts";
import { splitLines } from "../../text/lines.ts";

/** A piece of the text, and where it stands. */
export interface Word extends Span {
  text: string;
}

export interface SourceLine {
  whole: Word;
  /** What stands before a colon in its first word. It may be no valid name. */
  label: Word | null;
  words: Word[];
  comment: Span | null;
}

// A word ends at white space or with a colon. Zero-width spaces come with text from chats, and
// Ctrl-Z ends a DOS file.
// deno-lint-ignore no-control-regex
const WORD = /[^\s\u200B\x1A:]+:?|:/g;

const QUOTED_LENGTH = 40;

export function wordAt(text: string, from: number): Word {
  return { text, from, to: from + text.length };
}

export function spanOf({ from, to }: Span): Span {
  return { from, to };
}

/** Short enough to stand in a message. */
export function quoted(text: string): string {
  return text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
}

export function splitSource(source: string): SourceLine[] {
  return splitLines(source).map(({ text, from }) => {
    const star = text.indexOf("*");
    const code = star < 0 ? text : text.slice(0, star);
    const words = Array.from(code.matchAll(WORD), (word) => wordAt(word[0], from + word.index));
    const first = words[0]?.text.endsWith(":") ? words.shift() : undefined;
    return {
      whole: wordAt(text, from),
      label: first ? wordAt(first.text.slice(0, -1), first.from) : null,
      words,
      comment: star < 0 ? null : { from: from + star, to: from + text.length },
    };
  });
}
