import { autowarSyntax } from "../engine/autowar/syntax.ts";
import type { Syntax } from "../engine/contest/game.ts";
import type { GameId } from "../engine/game_id.ts";
import { mk61Syntax, printHex } from "../engine/mk61/listing/mod.ts";
import { snakesSyntax } from "../engine/snakes/syntax.ts";

/** Each game's text form. In a terminal, a calculator program's canonical form is a line of hex. */
export const SYNTAXES: Readonly<Record<GameId, Syntax<unknown>>> = {
  autowar: autowarSyntax,
  snakes: snakesSyntax,
  mk61: { ...mk61Syntax, print: printHexLine },
};

function printHexLine(listing: Parameters<typeof printHex>[0]): string {
  return `${printHex(listing)}\n`;
}
