import {
  accept,
  type Diagnostic,
  error,
  type Parsed,
  refuse,
  type Span,
  warning,
} from "../diagnostic.ts";
import { splitLines, type TextLine } from "../text/lines.ts";
import { oversizeError } from "../text/size.ts";
import { BLANK_SNAKE, MAX_CARDS, type Passport, type Snake } from "./card.ts";
import { CARD_START, type CardBlock, lineSpan, parseCard } from "./parse_card.ts";
import { hexColour } from "./passport.ts";

interface Header {
  key: string;
  value: string;
  span: Span;
}

interface Outline {
  headers: Header[];
  blocks: CardBlock[];
  strays: TextLine[];
}

const HEADER = /^(\p{L}+)\s*:(.*)$/su;
const KEYS: readonly string[] = ["name", "author", "about", "colour", "lock"];
const CODE_FENCE = /^(```|~~~)\s*\w*$/;
/** What word processors put in place of line feeds. */
const SOFT_BREAK = /[\v\u2028\u2029]/g;
const INDENT = /^[\s>\p{Cf}]*(```(?=\w+\s*:|card\s))?/iu;
/** A card's title and at least a row of its cells, all in one line. */
const JOINED_CARD = /\bcard (and|or)\b.{0,200}?(\s{1,4}!?[.@_#btHBT]\d?(?!\S)){7}/s;
const LOCK = /^\d+:[\da-f]*:[\da-f]+$/;
const MAX_DIAGNOSTICS = 50;

export function parseSnake(text: string): Parsed<Snake> {
  const oversize = oversizeError(text);
  if (oversize) return refuse(oversize);

  const { headers, blocks, strays } = outline(text);
  const diagnostics: Diagnostic[] = [];
  if (strays.length > 0) {
    const found = strays[0].text.slice(0, 30);
    diagnostics.push(error("snakes.stray-line", { found }, lineSpan(strays[0])));
  }
  const passport = readPassport(headers, diagnostics);
  const cards = blocks.slice(0, MAX_CARDS).map((block) => parseCard(block, diagnostics));
  if (blocks.length > MAX_CARDS) {
    const { number, title } = blocks[MAX_CARDS];
    diagnostics.push(error("snakes.too-many-cards", { card: number }, lineSpan(title)));
  }
  diagnostics.sort((a, b) => a.span!.from - b.span!.from);
  return accept({ ...passport, cards }, diagnostics.slice(0, MAX_DIAGNOSTICS));
}

/** Where each card's `card` line is, for messages about whole cards. */
export function cardSpans(text: string): Span[] {
  return outline(text).blocks.map(({ title }) => lineSpan(title));
}

function outline(text: string): Outline {
  const { headers, blocks, strays }: Outline = { headers: [], blocks: [], strays: [] };
  const broken = text.includes("\n") ? text : text.replace(SOFT_BREAK, "\n");
  for (const line of splitLines(broken).map(trimLine)) {
    if (line.text === "" || CODE_FENCE.test(line.text)) continue;
    const header = HEADER.exec(line.text);
    if (CARD_START.test(line.text)) {
      blocks.push({ number: blocks.length + 1, title: line, rows: [] });
    } else if (header) {
      const key = header[1].toLowerCase().replace(/^color$/, "colour");
      headers.push({ key, value: header[2].trim(), span: lineSpan(line) });
    } else (blocks.at(-1)?.rows ?? strays).push(line);
  }
  return { headers, blocks, strays };
}

/** Indentation goes, and with it invisible characters and a chat's marks of quotation and code. */
function trimLine({ text, from }: TextLine): TextLine {
  const indent = INDENT.exec(text)![0].length;
  return { text: text.slice(indent).trimEnd(), from: from + indent };
}

function readPassport(headers: Header[], diagnostics: Diagnostic[]): Passport {
  const values: Record<string, string> = {};
  const about: string[] = [];
  for (const { key, value, span } of headers) {
    if (JOINED_CARD.test(value)) diagnostics.push(warning("snakes.joined-lines", {}, span));
    if (key === "lock" && value && !LOCK.test(value)) {
      diagnostics.push(warning("snakes.odd-lock", {}, span));
    }
    if (key === "about") about.push(value);
    else if (!KEYS.includes(key)) {
      diagnostics.push(error("snakes.unknown-header", { key: key.slice(0, 30) }, span));
    } else if (key in values) diagnostics.push(error("snakes.repeated-header", { key }, span));
    else values[key] = value;
  }
  const passport = { ...BLANK_SNAKE, ...values, about: about.join("\n").trim() };
  if (passport.colour && !hexColour(passport)) {
    const { span } = headers.find(({ key }) => key === "colour")!;
    diagnostics.push(warning("snakes.odd-colour", { found: passport.colour.slice(0, 30) }, span));
  }
  return passport;
}
