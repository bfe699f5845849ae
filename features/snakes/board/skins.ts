import type { Palette } from "../../../platform/arena/board_view.ts";

export interface Skin {
  body: string;
  outline: string;
  /** The pattern along the back, which repeats the team's mark. */
  marks: string;
  sheen: string;
  faded: string;
}

type Rgb = number[];

/** The distance in RGB below which two snakes would be taken for each other. */
const ALIKE = 95;
const WHITE = [255, 255, 255];
const BLACK = [0, 0, 0];

/**
 * A snake wears its passport's colour, with marks in its team's. If another snake has that colour
 * already, the two change places, so that no two snakes are alike. They do so for the player's own
 * snake too, which has one colour on the field and on its cards.
 */
export function skinsOf(preferredColours: readonly (string | null)[], palette: Palette): Skin[] {
  const bodies = preferredColours.map((_, team) => rgbOf(palette.teams[team]));
  return preferredColours.map((preferred, team) => {
    const own = bodies[team];
    if (!preferred) return skin(own, own, palette);
    const preferredRgb = rgbOf(preferred);
    const taken = bodies.some((body, other) => other !== team && alike(body, preferredRgb));
    if (taken || team === 0) return skin(own, preferredRgb, palette);
    bodies[team] = preferredRgb;
    return skin(preferredRgb, own, palette);
  });
}

function skin(body: Rgb, marks: Rgb, { dark }: Palette): Skin {
  const lightness = body[0] * 0.3 + body[1] * 0.6 + body[2] * 0.1;
  const contrasting = lightness > 150 ? mix(body, BLACK, 0.55) : mix(body, WHITE, 0.8);
  return {
    body: css(body),
    outline: css(mix(body, dark && lightness < 80 ? WHITE : BLACK, 0.45)),
    marks: css(alike(body, marks) ? contrasting : marks),
    sheen: css(mix(body, WHITE, 0.16)),
    faded: css(mix(body, WHITE, 0.7)),
  };
}

/** Reads `#rrggbb` and `rgb(r, g, b)`. */
function rgbOf(colour: string): Rgb {
  const hex = colour.startsWith("#");
  return colour.match(hex ? /\w\w/g : /[\d.]+/g)!.slice(0, 3).map((n) =>
    parseInt(n, hex ? 16 : 10)
  );
}

function alike(a: Rgb, b: Rgb): boolean {
  return Math.hypot(...a.map((channel, index) => channel - b[index])) < ALIKE;
}

function mix(a: Rgb, b: Rgb, share: number): Rgb {
  return a.map((channel, index) => Math.round(channel + (b[index] - channel) * share));
}

function css(colour: Rgb): string {
  return `rgb(${colour.join(" ")})`;
}
