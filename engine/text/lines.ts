export interface TextLine {
  text: string;
  /** The offset of its first character. */
  from: number;
}

/** Both count from 1. */
export interface Position {
  line: number;
  column: number;
}

const BOM = "\uFEFF";

/** Splits at LF, CRLF or CR, and leaves out a leading byte order mark. */
export function splitLines(text: string): TextLine[] {
  const lines: TextLine[] = [];
  let from = text.startsWith(BOM) ? 1 : 0;
  for (const end of text.matchAll(/\r\n?|\n/g)) {
    lines.push({ text: text.slice(from, end.index), from });
    from = end.index + end[0].length;
  }
  lines.push({ text: text.slice(from), from });
  return lines;
}

export function positionAt(lines: readonly TextLine[], offset: number): Position {
  let low = 0;
  let high = lines.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (lines[middle].from <= offset) low = middle;
    else high = middle - 1;
  }
  return { line: low + 1, column: Math.max(0, offset - lines[low].from) + 1 };
}
