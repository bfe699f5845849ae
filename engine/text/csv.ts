// CSV for spreadsheets, in which users' text stays text.
import { printableLine } from "./printable.ts";

/** Spreadsheets read a file without it in the system's code page, and garble Russian names. */
const BYTE_ORDER_MARK = "\uFEFF";

/** Any text of the user's must come through `textCell`. */
export function printCsv(rows: readonly (string | number)[][]): string {
  return BYTE_ORDER_MARK + rows.map((cells) => `${cells.join(",")}\r\n`).join("");
}

/**
 * A spreadsheet takes `=1+1` for a formula and `1-2` for a date, even in quotes, so a name that does
 * not start with a letter gets an apostrophe. So does what follows a semicolon, where a
 * spreadsheet with that separator would start a cell.
 */
export function textCell(text: string): string {
  const guarded = printableLine(text).replace(/^(?!\p{L})/u, "'").replace(
    /;(?=[\s"]*[-=+@])/g,
    ";'",
  );
  return `"${guarded.replaceAll('"', '""')}"`;
}
