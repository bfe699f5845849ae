import { fold } from "./fold.ts";
import { meaningOf } from "./spellings.ts";
import type { Word } from "./words.ts";

const COMMENT_TITLE = /^(?:comment|note|remark|meaning|коммент|примеч|поясн|содерж|описан)/i;
const COLUMN_TITLE =
  /^(?:№|addr|adr|step|code|opcode|hex|instruction|command|key|mnemonic|program|listing|адр|шаг|код|команд|клавиш|нажим|операци|мнемон|текст|программ)\p{L}*\.?$/iu;

/** A line such as `---|---` or `+===+` that only draws a table. */
export function isRule(text: string): boolean {
  return /^[\s|:+=_\u2500-\u257F-]*$/.test(text) && /[=_\u2500-\u257F-]{3}/.test(text);
}

/** The rows of steps without their headers, and whether a header announced a column of comments. */
export function dropHeaders(rows: Word[][]): { rows: Word[][]; hasComments: boolean } {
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
