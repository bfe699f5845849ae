import type { VNode } from "preact";
import type { Span } from "../../engine/diagnostic.ts";
import { splitLines } from "../../engine/text/lines.ts";
import { cutIntoPieces, type Highlighter, type Piece } from "./tokens.ts";

interface HighlightedProps {
  text: string;
  highlight?: Highlighter;
  lit?: Span | null;
}

/** Coloured text that needs no script, a block to a line. Put it in a `<pre>`. */
export function Highlighted({ text, highlight, lit }: HighlightedProps): VNode {
  const lines = splitLines(text).map(({ from, text }) => ({ from, to: from + text.length }));
  const draw = (piece: Piece): VNode | string => {
    const words = text.slice(piece.from, piece.to);
    const isLit = lit && lit.from <= piece.from && piece.to <= lit.to;
    const classes = [piece.kind && `code-${piece.kind}`, isLit && "code-lit"].filter(Boolean);
    return classes.length ? <span class={classes.join(" ")}>{words}</span> : words;
  };
  return (
    <code class="code-lines">
      {cutIntoPieces(lines, highlight?.(text) ?? []).map((pieces, line) => (
        <span key={line} class="code-line">{[...pieces.map(draw), "\n"]}</span>
      ))}
    </code>
  );
}
