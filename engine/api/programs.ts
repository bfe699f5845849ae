import type { GameId } from "../descriptors.ts";
import type { Parsed } from "../diagnostic.ts";
import { SYNTAXES } from "../syntaxes.ts";

/** A program's canonical text, with any warnings, or its errors. */
export function checkProgram(game: GameId, text: string): Parsed<string> {
  const parsed = SYNTAXES[game].parse(text);
  return parsed.ok ? { ...parsed, value: SYNTAXES[game].print(parsed.value) } : parsed;
}
