import type { ComponentChildren, JSX } from "preact";
import type { Group, Join, Test } from "../../engine/snakes/card.ts";
import { type Figure, FIGURES, SLASH, TILE } from "./figures.ts";

/** The first group has no mark, so that a beginner's card is plain. */
const GROUP_MARKS: Record<Group, string> = {
  1: "",
  2: "M1 1h7L1 8z",
  3: "M1 1h5.5v5.5H1z",
  4: "M1 4a3 3 0 1 0 0-.1z",
  5: "M4 .3L7.7 4 4 7.7.3 4z",
};

/** An AND group's tile is square, and an OR group's is round. */
export function GroupGlyph({ group }: { group: Group }): JSX.Element {
  return (
    <g class={`glyph-group-${group}`}>
      <rect class="glyph-tile" x=".5" y=".5" width="23" height="23" rx={group >= 4 ? 9 : 2} />
      {group > 1 && <path class="glyph-group-mark" d={GROUP_MARKS[group]} />}
    </g>
  );
}

function FigureGlyph({ figure }: { figure: Figure }): JSX.Element {
  return <g class={`glyph-${figure}`}>{FIGURES[figure].map((d) => <path key={d} d={d} />)}</g>;
}

export function NotGlyph(): JSX.Element {
  return <path class="glyph-not" d={SLASH} />;
}

export function TestGlyph({ test }: { test: Test }): JSX.Element {
  return (
    <>
      <GroupGlyph group={test.group} />
      <FigureGlyph figure={test.element} />
      {test.negated && <NotGlyph />}
    </>
  );
}

/** The head lies on the tile of an AND group or of an OR group: that is "the head's colour". */
export function HeadGlyph({ join }: { join: Join }): JSX.Element {
  return (
    <>
      <GroupGlyph group={join === "or" ? 4 : 1} />
      <FigureGlyph figure="ownHead" />
    </>
  );
}

/** One glyph as a picture of its own, for a button, a legend or a line of text. */
export function Tile({ children }: { children: ComponentChildren }): JSX.Element {
  return <svg class="glyph" viewBox={`0 0 ${TILE} ${TILE}`} aria-hidden="true">{children}</svg>;
}
