import { isDark } from "../ui/theme.ts";
import type { Palette } from "./board_view.ts";

let palette: Palette | undefined;

/** The same object for as long as the theme lasts. */
export function currentPalette(): Palette {
  const dark = isDark();
  if (palette?.dark === dark) return palette;
  const [board, boardLine, text, muted, accent, good, warning, danger, ...teams] = themeColours([
    ...["--board", "--board-line", "--text", "--text-muted"],
    ...["--accent", "--good", "--warning", "--danger"],
    ...[0, 1, 2, 3].map((team) => `--team-${team}`),
  ]);
  return palette = { dark, board, boardLine, text, muted, accent, good, warning, danger, teams };
}

/** Tokens as `rgb(…)`. Only an element can resolve one, and each change of the page restyles it. */
function themeColours(tokens: string[]): string[] {
  const probes = tokens.map((token) => {
    const probe = document.head.appendChild(document.createElement("meta"));
    probe.style.color = `var(${token})`;
    return probe;
  });
  const colours = probes.map((probe) => getComputedStyle(probe).color);
  probes.forEach((probe) => probe.remove());
  return colours;
}
