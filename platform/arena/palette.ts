import { isDark } from "../ui/theme.ts";
import type { Palette } from "./board_view.ts";

let palette: Palette | undefined;

/** The same object for as long as the theme lasts. */
export function currentPalette(): Palette {
  const dark = isDark();
  if (palette?.dark === dark) return palette;
  return palette = {
    dark,
    board: themeColour("--board"),
    boardLine: themeColour("--board-line"),
    text: themeColour("--text"),
    muted: themeColour("--text-muted"),
    accent: themeColour("--accent"),
    good: themeColour("--good"),
    warning: themeColour("--warning"),
    danger: themeColour("--danger"),
    teams: [0, 1, 2, 3].map((team) => themeColour(`--team-${team}`)),
  };
}

/** A token as `rgb(…)`. Only an element can resolve it for the theme. */
function themeColour(token: string): string {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.color = `var(${token})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}
