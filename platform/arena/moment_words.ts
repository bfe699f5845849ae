import type { Moment } from "../../engine/contest/game.ts";
import { START } from "../../engine/contest/timeline/moment.ts";
import type { Language } from "../language.ts";
import { arenaStrings } from "./strings.ts";

export function momentWords(moment: Moment | undefined, lang: Language): string {
  const { tick, step } = moment ?? START;
  return step > 0 ? arenaStrings[lang].duringTick(tick + 1) : arenaStrings[lang].tick(tick);
}
