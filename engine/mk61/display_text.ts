/** How the display draws the digits 0 to F. */
export const GLYPHS = "0123456789-LCГE ";

export const ERROR_DISPLAY = " EГГ0Г      ";
export const DARK_DISPLAY = "            ";

export interface DisplayCell {
  /** One of `GLYPHS`. */
  glyph: string;
  point: boolean;
}

/** The twelve places: a sign, eight digits, the exponent's sign and its two digits. */
export function displayCells(display: string): DisplayCell[] {
  return [...display.matchAll(/([^.])(\.?)/g)].map(([, glyph, point]) => ({
    glyph,
    point: point !== "",
  }));
}
