import type { Standing } from "../../engine/contest/game.ts";
import type { Language } from "../language.ts";
import { arenaStrings } from "./strings.ts";

export function verdict(standing: Standing, names: readonly string[], lang: Language): string {
  const t = arenaStrings[lang];
  if (standing.sizes.length === 1) return t.practiceOver;
  return standing.winner === null ? t.draw : t.wins(names[standing.winner]);
}
