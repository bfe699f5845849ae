import type { VNode } from "preact";

const PIECES = 12;

/** Thrown once, from the top of its positioned parent. */
export function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => <i key={piece} data-team={piece % 4} />)}
    </div>
  );
}
