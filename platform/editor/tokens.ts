import type { Span } from "../../engine/diagnostic.ts";

export type TokenKind = "command" | "register" | "number" | "label" | "definition" | "comment";

export interface Token extends Span {
  kind: TokenKind;
}

/** Finds the coloured parts of a text, in order and without overlaps. It may skip what is not shown. */
export type Highlighter = (text: string, shown?: Span) => Token[];

export interface Piece extends Span {
  kind?: TokenKind;
}

/** Cuts each of the ordered spans into tokens and the plain pieces between them. */
export function cutIntoPieces(spans: readonly Span[], tokens: readonly Token[]): Piece[][] {
  let next = 0;
  return spans.map(({ from, to }) => {
    const pieces: Piece[] = [];
    while (from < to) {
      while (next < tokens.length && tokens[next].to <= from) next++;
      const token: Token | undefined = tokens[next];
      const piece: Piece = token && token.from <= from
        ? { from, to: Math.min(token.to, to), kind: token.kind }
        : { from, to: Math.min(token?.from ?? to, to) };
      pieces.push(piece);
      from = piece.to;
    }
    return pieces;
  });
}
