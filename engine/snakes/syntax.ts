import type { Syntax } from "../contest/game.ts";
import { type Card, CARD_SIZE, type Snake } from "./card.ts";
import { parseSnake } from "./parse.ts";
import { gamosLine } from "./passport.ts";
import { cellWord, HEAD_WORD } from "./symbols.ts";

const LINE_BREAK = /\r\n?|\n/g;

export const snakesSyntax: Syntax<Snake> = {
  parse: parseSnake,
  print: printSnake,
  printBehaviour: ({ cards }) =>
    cards.filter(({ enabled }) => enabled).flatMap((card) => cardLines({ ...card, note: "" }))
      .join("\n"),
  strip,
  size: ({ cards }) => cards.filter(({ enabled }) => enabled).length,
};

/** Notes and free text go. The lock, the credit and the mark of a Gamos snake stay. */
function strip(text: string): string {
  const parsed = parseSnake(text);
  if (!parsed.ok) return text;
  const cards = parsed.value.cards.map((card) => ({ ...card, note: "" }));
  return printSnake({ ...parsed.value, about: gamosLine(parsed.value) ?? "", cards });
}

export function printSnake(snake: Snake): string {
  const blocks = [passportLines(snake), ...snake.cards.map(cardLines)];
  return blocks.filter((lines) => lines.length > 0).map((lines) => `${lines.join("\n")}\n`)
    .join("\n");
}

function passportLines({ name, author, about, colour, lock }: Snake): string[] {
  const line = (key: string, value: string): string => `${key}: ${oneLine(value)}`.trimEnd();
  const optional = (key: string, value: string): string[] => value.trim() ? [line(key, value)] : [];
  return [
    ...optional("name", name),
    ...optional("author", author),
    ...(about.trim() ? about.trim().split(LINE_BREAK).map((text) => line("about", text)) : []),
    ...optional("colour", colour),
    ...optional("lock", lock),
  ];
}

function cardLines(card: Card): string[] {
  const words = card.cells.map(cellWord);
  words[card.head] = HEAD_WORD;
  const width = Math.max(...words.map((word) => word.length));
  const padded = words.map((word) => word.padEnd(width));
  const rows = Array.from(
    { length: CARD_SIZE },
    (_, row) => padded.slice(row * CARD_SIZE, (row + 1) * CARD_SIZE).join(" ").trimEnd(),
  );
  return [cardTitle(card), ...rows];
}

function cardTitle({ join, enabled, note }: Card): string {
  if (!enabled) return `card ${join} (off)  ${oneLine(note)}`.trimEnd();
  // A note must not switch its card off.
  return `card ${join}  ${oneLine(note).replace(/^\((off)\)/i, "[$1]")}`.trimEnd();
}

function oneLine(text: string): string {
  return text.replace(LINE_BREAK, " ").trim();
}
