import type { Span } from "../../../engine/diagnostic.ts";
import { commonEnds } from "../matching.ts";

/** CodeMirror counts CRLF as one character; parsers count the text as it was given. */
export interface Offsets {
  toDocument(span: Span): Span;
  toText(offset: number): number;
}

export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

export function offsetsOf(text: string): Offsets {
  const pairs = Array.from(text.matchAll(/\r\n/g), (pair) => pair.index);
  const countWhile = (holds: (pair: number, index: number) => boolean): number => {
    let low = 0;
    for (let high = pairs.length; low < high;) {
      const middle = (low + high) >> 1;
      if (holds(pairs[middle], middle)) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  const inDocument = (offset: number): number =>
    Math.min(offset, text.length) - countWhile((pair) => pair < offset);
  return {
    toDocument: ({ from, to }) => ({ from: inDocument(from), to: inDocument(to) }),
    toText: (offset) => offset + countWhile((pair, index) => pair - index < offset),
  };
}

/** The one change that turns `before` into `after` and leaves their common ends alone. */
export function smallestChange(before: string, after: string): Span & { insert: string } {
  const { head, tail } = commonEnds(before, after);
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}
