import { accept, type Parsed, refuse } from "../../diagnostic.ts";
import type { TextLine } from "../../text/lines.ts";
import { oversizeError } from "../../text/size.ts";
import { Cells } from "./cells.ts";
import { fold } from "./fold.ts";
import { isHinScript, readHinScript } from "./hin.ts";
import { layoutsOf } from "./layouts.ts";
import type { Assembly, Memory } from "./listing.ts";
import { isPreset, readPresets } from "./presets.ts";
import { meaningOf } from "./spellings.ts";
import { codeOf, statementsOf, type Word, wordsOf } from "./words.ts";

const MOST_DIAGNOSTICS = 100;

export function assemble(text: string): Parsed<Assembly> {
  const oversize = oversizeError(text);
  if (oversize) return refuse(oversize);

  const lines = statementsOf(text).map(codeOf).filter((line) => line.text.trim() !== "");
  const steps = lines.filter((line) => !isPreset(line) && !isRule(line.text));
  const { bytes, spans, labels, diagnostics } = isHinScript(steps)
    ? readHinScript(steps)
    : readSteps(steps);
  const presets = readPresets(lines.filter(isPreset), labels, diagnostics);

  diagnostics.sort((a, b) => a.span!.from - b.span!.from);
  const parsed = accept({ listing: { program: bytes, ...presets }, spans, labels }, diagnostics);
  const shown = diagnostics.filter((it, index) =>
    index < MOST_DIAGNOSTICS || it.severity === "error"
  );
  return { ...parsed, diagnostics: shown.slice(0, 2 * MOST_DIAGNOSTICS) };
}

function readSteps(lines: TextLine[]): Memory {
  const { rows, hasComments } = dropHeaders(lines.map(wordsOf).filter((row) => row.length > 0));
  let best: Cells | undefined;
  for (const items of layoutsOf(rows, hasComments)) {
    const cells = new Cells(items);
    if (!best || cells.errorCount < best.errorCount) best = cells;
    if (best.errorCount === 0) break;
  }
  return best!;
}

const COMMENT_TITLE = /^(?:comment|note|remark|meaning|коммент|примеч|поясн|содерж|описан)/i;
const COLUMN_TITLE =
  /^(?:№|addr|adr|step|code|opcode|hex|instruction|command|key|mnemonic|program|listing|адр|шаг|код|команд|клавиш|нажим|операци|мнемон|текст|программ)\p{L}*\.?$/iu;

/** A line such as `---|---` or `+===+` that only draws a table. */
function isRule(text: string): boolean {
  return /^[\s|:+=_\u2500-\u257F-]*$/.test(text) && /[=_\u2500-\u257F-]{3}/.test(text);
}

/** The rows of steps without their headers, and whether a header announced a column of comments. */
function dropHeaders(rows: Word[][]): { rows: Word[][]; hasComments: boolean } {
  const hasComments = rows.some((row) => namesColumns(row) && row.some(isCommentTitle));
  const body = rows.filter((row) => !namesColumns(row));
  return { rows: numbersColumns(body[0], body[1]) ? body.slice(1) : body, hasComments };
}

function isCommentTitle(word: Word): boolean {
  return COMMENT_TITLE.test(word.text);
}

function namesColumns(row: Word[]): boolean {
  return row.every((word) =>
    word.kind === "plain" && (COLUMN_TITLE.test(word.text) || isCommentTitle(word))
  );
}

/** The digits 0 to 9 are a program too, so they need a corner cell or a numbered row below. */
function numbersColumns(row: Word[] = [], below: Word[] = []): boolean {
  const numbers = row.slice(-10);
  const counts = numbers.length === 10 &&
    numbers.every((word, index) => fold(word.text).replace(/^[0X+_](?=.)/, "") === `${index}`);
  if (!counts || row.length > 11) return false;
  if (row.length === 11) return row[0].kind === "plain" && meaningOf(row[0].text) === undefined;
  return below.length === 11 || below[0]?.text === "00";
}
