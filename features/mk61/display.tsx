import type { VNode } from "preact";
import { displayCells } from "../../engine/mk61/display_text.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { caseStrings } from "./case_strings.ts";

/** Where each segment starts within its place, and the stroke that draws it. */
const SEGMENTS: Record<string, [x: number, y: number, stroke: string]> = {
  a: [2, 0, "h7"],
  b: [11, 2, "v7"],
  c: [11, 13, "v7"],
  d: [2, 22, "h7"],
  e: [0, 13, "v7"],
  f: [0, 2, "v7"],
  g: [2, 11, "h7"],
  p: [14.6, 22.4, "l-.5 1.6"],
};

const GLYPH_SEGMENTS: Record<string, string> = {
  "0": "abcdef",
  "1": "bc",
  "2": "abdeg",
  "3": "abcdg",
  "4": "bcfg",
  "5": "acdfg",
  "6": "acdefg",
  "7": "abc",
  "8": "abcdefg",
  "9": "abcdfg",
  "-": "g",
  "L": "def",
  "C": "adef",
  "Г": "aef",
  "E": "adefg",
};

const PLACE_WIDTH = 19;

function pathOf(places: string[]): string {
  return places.flatMap((segments, place) =>
    [...segments].map((name) => {
      const [x, y, stroke] = SEGMENTS[name];
      return `M${place * PLACE_WIDTH + x} ${y}${stroke}`;
    })
  ).join("");
}

interface DisplayProps {
  /** As in `CalculatorView.display`. */
  text: string;
  /** The real display flickers while a program runs. */
  busy?: boolean;
}

/** The twelve-place vacuum fluorescent display. It fills the width that it is given. */
export function Display({ text, busy }: DisplayProps): VNode {
  const t = useStrings(caseStrings);
  const lit = displayCells(text)
    .map(({ glyph, point }) => (GLYPH_SEGMENTS[glyph] ?? "") + (point ? "p" : ""));
  return (
    <svg
      class="mk61-display"
      viewBox="-11 -10 244 43"
      role="img"
      aria-label={busy ? t.busy : t.display(text.trim().replace(/ +/g, " "))}
      data-busy={busy}
    >
      <g transform="skewX(-7)">
        <path class="mk61-display-unlit" d={pathOf(lit.map(() => "abcdefg"))} />
        <path class="mk61-display-lit" d={pathOf(lit)} />
      </g>
    </svg>
  );
}
