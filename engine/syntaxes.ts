import { autowarSyntax } from "./autowar/syntax.ts";
import type { Syntax } from "./contest/game.ts";
import type { GameId } from "./game_id.ts";
import { mk61Syntax, printHex } from "./mk61/listing/mod.ts";
import { snakesSyntax } from "./snakes/syntax.ts";

/** Each game's text form. A calculator program's canonical form is a line of hex. */
export const SYNTAXES: Readonly<Record<GameId, Syntax<unknown>>> = {
  autowar: autowarSyntax,
  snakes: snakesSyntax,
  mk61: { ...mk61Syntax, print: printHexLine },
};

function printHexLine(listing: Parameters<typeof printHex>[0]): string {
  return `${printHex(listing)}\n`;
}
