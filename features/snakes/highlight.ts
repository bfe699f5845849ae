import { splitLines } from "../../engine/text/lines.ts";
import type { Token, TokenKind } from "../../platform/editor/tokens.ts";

const TITLE = /^(\s*card\b(?:\s+(?:and|or)\b)?(?:\s*\(off\))?)(.*)$/is;
const HEADER = /^(\s*\p{L}+\s*:)(.*)$/su;
const CELL = /!?[_#btHBT][1-5]?|@/g;

/** Own parts, enemy parts and the rest each get a colour, as they do on a card. */
export function highlightSnake(text: string): Token[] {
  return splitLines(text).flatMap(({ text, from }): Token[] => {
    const title = TITLE.exec(text);
    const keyword = (title ?? HEADER.exec(text))?.[1];
    if (!keyword) return cellTokens(text, from);
    const split = from + keyword.length;
    const note: Token = { kind: "comment", from: split, to: from + text.length };
    return [{ kind: "command", from, to: split }, ...title?.[2] ? [note] : []];
  });
}

function cellTokens(row: string, start: number): Token[] {
  return [...row.matchAll(CELL)].map(({ 0: word, index }) => ({
    kind: kindOf(word),
    from: start + index,
    to: start + index + word.length,
  }));
}

function kindOf(word: string): TokenKind {
  return /[@bt]/.test(word) ? "label" : /[HBT]/.test(word) ? "number" : "register";
}
