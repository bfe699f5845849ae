import type { Span } from "../../engine/diagnostic.ts";
import { type Reading, readListing } from "../../engine/mk61/listing/assemble.ts";
import { readJumpAddress } from "../../engine/mk61/listing/fold.ts";
import { takesAddress } from "../../engine/mk61/listing/instruction.ts";
import type { Item } from "../../engine/mk61/listing/layouts.ts";
import { isPreset } from "../../engine/mk61/listing/presets.ts";
import { opcodeOf } from "../../engine/mk61/listing/spellings.ts";
import { codeOf, statementsOf } from "../../engine/mk61/listing/words.ts";
import { OPCODES } from "../../engine/mk61/opcodes.ts";
import type { TextLine } from "../../engine/text/lines.ts";
import type { Token, TokenKind } from "../../platform/editor/tokens.ts";

/** Many times the longest listing. Past it, colours would only slow typing down. */
const MOST_CHARACTERS = 30_000;

const ROLE_KINDS: Partial<Record<Item["role"], TokenKind>> = {
  address: "comment",
  comment: "comment",
  remark: "comment",
  unread: "comment",
  label: "definition",
  directive: "definition",
  origin: "number",
  data: "number",
  byte: "number",
};

/** Colours each word by the part that the assembler gives it. */
export function highlightListing(whole: string): Token[] {
  const text = whole.slice(0, MOST_CHARACTERS);
  const reading = readListing(text);
  const tokens = [
    ...reading.prose.map((span) => token("comment", span)),
    ...stepTokens(reading),
    ...statementsOf(text).flatMap((line) => lineTokens(line, !reading.items)),
  ];
  let end = 0;
  return tokens.sort((a, b) => a.from - b.from).filter(({ from, to }) => {
    if (from < end || from === to) return false;
    end = to;
    return true;
  });
}

function token(kind: TokenKind, { from, to }: Span): Token {
  return { kind, from, to };
}

function stepTokens({ items, memory: { bytes, spans, diagnostics } }: Reading): Token[] {
  if (!items) return spans.map((span) => token("number", span));
  const kinds = new Map<number, TokenKind | undefined>();
  let isTarget = false;
  for (const [cell, { from, to }] of spans.entries()) {
    // A jump that is written together with its address keeps the jump's colour.
    if (from < to && !kinds.has(from)) kinds.set(from, isTarget ? "label" : kindOf(bytes[cell]));
    isTarget = !isTarget && takesAddress(bytes[cell]);
  }
  for (const { severity, span } of diagnostics) {
    if (severity === "error" && kinds.get(span!.from) !== "label") kinds.delete(span!.from);
  }
  return items.flatMap((item) => {
    const { role, word } = item;
    const kind = role === "step" ? kinds.get(word.from) ?? looksOf(word.text) : ROLE_KINDS[role];
    const code = item.role === "step" && item.code ? [token("number", item.code)] : [];
    return kind ? [token(kind, word), ...code] : code;
  });
}

/** For a word that has an error, or that comes after the assembler has given up. */
function looksOf(word: string): TokenKind | undefined {
  const opcode = opcodeOf(word);
  if (opcode !== undefined) return kindOf(opcode);
  return readJumpAddress(word) === undefined ? undefined : "number";
}

function kindOf(opcode: number): TokenKind {
  const { family } = OPCODES[opcode];
  if (family === "digit" || family === "point") return "number";
  return /store|recall/i.test(family) ? "register" : "command";
}

/** A line's comment, and its preset or the name of its command in a script. */
function lineTokens(line: TextLine, isScript: boolean): Token[] {
  const code = codeOf(line);
  const { text, from } = code;
  const to = from + text.length;
  const comment = token("comment", { from: to, to: from + line.text.length });
  if (isPreset(code)) {
    const equals = from + text.indexOf("=");
    const value = token("number", { from: equals + 1, to });
    return [token("register", { from, to: equals }), value, comment];
  }
  const name = isScript && /:\S+|[a-z$]+/i.exec(text);
  if (!name) return [comment];
  const span = { from: from + name.index, to: from + name.index + name[0].length };
  return [token(name[0].startsWith(":") ? "definition" : "command", span), comment];
}
