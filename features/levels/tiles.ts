// A program's text as chips that taps can add and remove. The text stays the only state.
import type { Span } from "../../engine/diagnostic.ts";
import { splitLines } from "../../engine/text/lines.ts";

export interface Chip extends Span {
  text: string;
}

export function isLabel(text: string): boolean {
  return text.endsWith(":");
}

/** A chip is a word, or several that make one of the tiles. Comments have none. */
export function chipsOf(text: string, tiles: readonly string[], comment: string): Chip[] {
  const phrases = tiles.map((tile) => tile.trim().split(/\s+/)).filter(({ length }) => length > 1);
  return splitLines(text).flatMap((line) => {
    const words = [...line.text.split(comment, 1)[0].matchAll(/\S+/g)];
    const chips: Chip[] = [];
    for (let first = 0; first < words.length;) {
      const phrase = phrases.find((parts) =>
        parts.every((part, index) => words[first + index]?.[0] === part)
      );
      const own = words.slice(first, first += phrase?.length ?? 1);
      const last = own.at(-1)!;
      chips.push({
        text: own.map(([word]) => word).join(" "),
        from: line.from + own[0].index,
        to: line.from + last.index + last[0].length,
      });
    }
    return chips;
  });
}

/** Each label begins a row. */
export function rowsOf(chips: readonly Chip[]): Chip[][] {
  const rows: Chip[][] = [];
  for (const chip of chips) {
    if (rows.length === 0 || isLabel(chip.text)) rows.push([]);
    rows.at(-1)!.push(chip);
  }
  return rows;
}

/** The text with a tile after so many of its chips. A label stays first on its line. */
export function withTile(text: string, chips: readonly Chip[], at: number, tile: string): string {
  if (at === 0) return `${tile}\n${text}`;
  const { to } = chips[at - 1];
  return `${text.slice(0, to)}${isLabel(tile) ? "\n" : " "}${tile}${text.slice(to)}`;
}

export function withoutChip(text: string, { from, to }: Chip): string {
  const [before, after] = [text.slice(0, from).replace(/[ \t]+$/, ""), text.slice(to)];
  const startsLine = /(^|\n)$/.test(before);
  return before + (startsLine ? after.replace(/^[ \t]*(\r?\n)?/, "") : after);
}
