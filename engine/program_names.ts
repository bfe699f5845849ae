// A program's game and name, from its file's name or its own text.
import { DESCRIPTORS, GAME_IDS, type GameId } from "./descriptors.ts";
import { SYNTAXES } from "./syntaxes.ts";

const GAMES_BY_ENDING = new Map(
  GAME_IDS.flatMap((game) => DESCRIPTORS[game].fileEndings.map((ending) => [ending, game])),
);

/** The game that a file's ending names, in any letter case. */
export function gameOfFile(fileName: string): GameId | undefined {
  return GAMES_BY_ENDING.get(splitFileName(fileName).ending);
}

/** `ending` is in lower case, and empty unless it is a game's. */
export function splitFileName(path: string): { stem: string; ending: string } {
  const name = path.split(/[/\\]/).at(-1)!;
  // Notepad and some phones add ".txt" to whatever name they are given.
  const bare = name.replace(/\.txt$/i, "");
  const dot = bare.lastIndexOf(".");
  const ending = bare.slice(Math.max(0, dot)).toLowerCase();
  return GAMES_BY_ENDING.has(ending)
    ? { stem: bare.slice(0, dot) || name, ending }
    : { stem: bare || name, ending: "" };
}

/** The name that a program's text gives it, if it does. */
export function ownName(game: GameId, text: string): string {
  const { name, parse } = SYNTAXES[game];
  const parsed = name && parse(text);
  return name && parsed?.ok ? name(parsed.value) : "";
}
