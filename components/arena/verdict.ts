import type { Language } from "../../content/language.ts";
import { arenaStrings } from "../../content/strings/arena.ts";
import type { Standing } from "../../engine/contest/game.ts";

export function verdict(standing: Standing, names: readonly string[], lang: Language): string {
  const t = arenaStrings[lang];
  if (standing.sizes.length === 1) return t.practiceOver;
  return standing.winner === null ? t.draw : t.wins(names[standing.winner]);
}
