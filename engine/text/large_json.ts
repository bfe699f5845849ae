// Parsing megabytes of JSON without one long call. The lists that the outermost object holds are cut
// into pieces for `JSON.parse`, which also finds every mistake.
import { accept, type Parsed } from "../diagnostic.ts";
import type { Job } from "../job.ts";
import { readJson } from "../schema.ts";

const PIECE_LENGTH = 100_000;

/** Gives what `readJson` gives. */
export function* readLargeJson(text: string, pieceLength = PIECE_LENGTH): Job<Parsed<unknown>> {
  if (text.length <= pieceLength || !/^\s*\{/.test(text)) return readJson(text);
  try {
    return accept(yield* parseInPieces(text, pieceLength));
  } catch {
    // For a message with the mistake's place in the whole text.
    return readJson(text);
  }
}

function* parseInPieces(text: string, pieceLength: number): Job<unknown> {
  /** The text with each list replaced by `[n]`, where n is its index in `lists`. */
  let outline = "";
  const lists: unknown[][] = [];
  let list: unknown[] | undefined;
  let depth = 0;
  /** Where the text begins that is neither parsed nor in the outline. */
  let from = 0;
  for (let at = 0, pauseAt = 0; at < text.length; at++) {
    if (at >= pauseAt) {
      pauseAt = at + pieceLength;
      yield at / text.length;
    }
    const character = text[at];
    if (character === '"') at = closingQuote(text, at);
    else if (character === "{" || character === "[") {
      if (++depth !== 2 || character !== "[") continue;
      outline += `${text.slice(from, at)}[${lists.length}`;
      lists.push(list = []);
      from = at + 1;
    } else if (character === "}" || character === "]") {
      if (depth-- !== 2 || !list) continue;
      addItems(list, text.slice(from, at));
      list = undefined;
      from = at;
    } else if (character === "," && list && depth === 2 && at - from >= pieceLength) {
      if (addItems(list, text.slice(from, at)) === 0) throw new SyntaxError();
      from = at + 1;
    }
  }
  const fields = Object.entries(JSON.parse(outline + text.slice(from)));
  return Object.fromEntries(
    fields.map(([key, value]) => [key, Array.isArray(value) ? lists[value[0]] : value]),
  );
}

/** Returns how many there were. After a comma there must be some. */
function addItems(list: unknown[], piece: string): number {
  const items: unknown[] = JSON.parse(`[${piece}]`);
  if (items.length === 0 && list.length > 0) throw new SyntaxError();
  for (const item of items) list.push(item);
  return items.length;
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}
