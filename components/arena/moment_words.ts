import type { Language } from "../../content/language.ts";
import { arenaStrings } from "../../content/strings/arena.ts";
import type { Moment } from "../../engine/contest/game.ts";
import { START } from "../../engine/contest/timeline/moment.ts";

export function momentWords(moment: Moment | undefined, lang: Language): string {
  const { tick, step } = moment ?? START;
  return step > 0 ? arenaStrings[lang].duringTick(tick + 1) : arenaStrings[lang].tick(tick);
}
