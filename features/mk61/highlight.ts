import { readJumpAddress } from "../../engine/mk61/listing/fold.ts";
import { isPreset } from "../../engine/mk61/listing/presets.ts";
import { awaitsAddress, opcodeOf } from "../../engine/mk61/listing/spellings.ts";
import { codeOf, statementsOf, type Word, wordsOf } from "../../engine/mk61/listing/words.ts";
import { OPCODES } from "../../engine/mk61/opcodes.ts";
import type { TextLine } from "../../engine/text/lines.ts";
import type { Token, TokenKind } from "../../platform/editor/tokens.ts";

/** Many times the longest listing. Past it, colours would only slow typing down. */
const MOST_CHARACTERS = 30_000;

export function highlightListing(text: string): Token[] {
  const tokens: Token[] = [];
  let isTarget = false;
  for (const line of statementsOf(text.slice(0, MOST_CHARACTERS))) {
    const code = codeOf(line);
    if (isPreset(code)) tokens.push(...presetTokens(code));
    else {
      for (const word of wordsOf(code)) {
        const kind = kindOf(word, isTarget);
        if (kind) tokens.push({ kind, from: word.from, to: word.to });
        if (word.kind === "plain") isTarget = !isTarget && awaitsAddress(word.text);
      }
    }
    const [from, to] = [code, line].map((part) => part.from + part.text.length);
    if (from < to) tokens.push({ kind: "comment", from, to });
  }
  return tokens;
}

function presetTokens({ text, from }: TextLine): Token[] {
  const equals = from + text.indexOf("=");
  const value: Token = { kind: "number", from: equals + 1, to: from + text.length };
  return [{ kind: "register", from, to: equals }, ...(value.from < value.to ? [value] : [])];
}

function kindOf(word: Word, isTarget: boolean): TokenKind | undefined {
  if (word.kind !== "plain") return word.kind === "label" ? "definition" : "comment";
  if (isTarget) return "label";
  const opcode = opcodeOf(word.text);
  if (opcode === undefined) return readJumpAddress(word.text) === undefined ? undefined : "number";
  const { family } = OPCODES[opcode];
  if (family === "digit" || family === "point") return "number";
  return /store|recall/i.test(family) ? "register" : "command";
}
