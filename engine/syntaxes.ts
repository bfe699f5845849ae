import { autowarSyntax } from "./autowar/syntax.ts";
import type { Syntax } from "./contest/game.ts";
import type { GameId } from "./descriptors.ts";
import { printHex } from "./mk61/listing/disassemble.ts";
import { mk61Syntax } from "./mk61/listing/syntax.ts";
import { snakesFileSyntax } from "./snakes/snk.ts";

/** Each game's text form. A calculator program's canonical form is a line of hex. */
export const SYNTAXES: Readonly<Record<GameId, Syntax<unknown>>> = {
  autowar: autowarSyntax,
  snakes: snakesFileSyntax,
  mk61: { ...mk61Syntax, print: printHexLine },
};

function printHexLine(listing: Parameters<typeof printHex>[0]): string {
  return `${printHex(listing)}\n`;
}
