import type { Syntax } from "../contest/game.ts";
import type { Snake } from "./card.ts";
import { parseSnake } from "./parse.ts";
import { gamosLine } from "./passport.ts";
import { printSnake } from "./print.ts";

export const snakesSyntax: Syntax<Snake> = {
  parse: parseSnake,
  print: printSnake,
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
