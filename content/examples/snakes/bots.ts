// The snakes that appear on several pages. They are the manual's own, so its figures stay true
// when a built-in snake improves.
import type { BotText } from "../example.ts";
import {
  ALONG_WALL,
  BITE,
  BODY_FAR,
  ROOM,
  STRAIGHT_ON,
  TAIL_FAR,
  TAIL_IN_LINE,
  TAIL_NEAR,
} from "./cards.ts";
import { snake } from "./drawing.ts";

export const HATCHLING: BotText = snake("Hatchling", "Малышка");
export const PREY: BotText = snake("Prey", "Добыча");
/** For a dead snake of one cell: a tail that stays where it is put. */
export const SCRAP: BotText = snake("Scrap", "Огрызок");

export const SNAPPER: BotText = snake("Snapper", "Цапка", BITE);
export const ARROW: BotText = snake("Arrow", "Стрела", BITE, STRAIGHT_ON);
export const RUNNER: BotText = snake("Runner", "Бегунья", ALONG_WALL);
export const RACER: BotText = snake("Racer", "Гонщица", BITE, TAIL_IN_LINE, ALONG_WALL);
export const HOUND: BotText = snake("Hound", "Ищейка", BITE, TAIL_FAR);
export const HUNTER: BotText = snake("Hunter", "Охотница", BITE, TAIL_FAR, ROOM);
export const TRACKER: BotText = snake("Tracker", "Лазутчица", BITE, TAIL_NEAR, BODY_FAR, ROOM);

/** The same snake under another name, for a scene that has several of it. */
export function renamed({ text }: BotText, en: string, ru: string): BotText {
  return { name: { en, ru }, text };
}
