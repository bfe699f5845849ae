import type { BuiltIn } from "../../../platform/game_views.ts";
import championEn from "./champion.snake" with { type: "text" };
import chaserEn from "./chaser.snake" with { type: "text" };
import cutterEn from "./cutter.snake" with { type: "text" };
import drifterEn from "./drifter.snake" with { type: "text" };
import escaperEn from "./escaper.snake" with { type: "text" };
import midfielderEn from "./midfielder.snake" with { type: "text" };
import nibblerEn from "./nibbler.snake" with { type: "text" };
import openerEn from "./opener.snake" with { type: "text" };
import championRu from "./ru/champion.snake" with { type: "text" };
import chaserRu from "./ru/chaser.snake" with { type: "text" };
import cutterRu from "./ru/cutter.snake" with { type: "text" };
import drifterRu from "./ru/drifter.snake" with { type: "text" };
import escaperRu from "./ru/escaper.snake" with { type: "text" };
import midfielderRu from "./ru/midfielder.snake" with { type: "text" };
import nibblerRu from "./ru/nibbler.snake" with { type: "text" };
import openerRu from "./ru/opener.snake" with { type: "text" };
import untanglerRu from "./ru/untangler.snake" with { type: "text" };
import untanglerEn from "./untangler.snake" with { type: "text" };

/** Weakest first: this is the ladder. */
export const SNAKE_BOTS: BuiltIn[] = [
  {
    id: "drifter",
    name: { en: "Drifter", ru: "Разиня" },
    summary: { en: "No cards: crawls at random.", ru: "Без карточек: ползает наугад." },
    text: { en: drifterEn, ru: drifterRu },
  },
  {
    id: "nibbler",
    name: { en: "Nibbler", ru: "Лакомка" },
    summary: { en: "Bites a tail that it bumps into.", ru: "Кусает хвост, на который наткнётся." },
    text: { en: nibblerEn, ru: nibblerRu },
  },
  {
    id: "midfielder",
    name: { en: "Midfielder", ru: "Опаска" },
    summary: {
      en: "Short-sighted, but keeps off the walls.",
      ru: "Близорука, зато держится подальше от стен.",
    },
    text: { en: midfielderEn, ru: midfielderRu },
  },
  {
    id: "escaper",
    name: { en: "Escaper", ru: "Беглянка" },
    summary: {
      en: "Breaks out of mutual eating, at a price.",
      ru: "Разрывает взаимное поедание, хоть и не даром.",
    },
    text: { en: escaperEn, ru: escaperRu },
  },
  {
    id: "chaser",
    name: { en: "Chaser", ru: "Гончая" },
    summary: {
      en: "Follows any tail that it sees.",
      ru: "Гонится за любым хвостом, который видит.",
    },
    text: { en: chaserEn, ru: chaserRu },
  },
  {
    id: "untangler",
    name: { en: "Untangler", ru: "Ловкачка" },
    summary: { en: "Chases, and keeps out of coils.", ru: "Гонится и не лезет в петли." },
    text: { en: untanglerEn, ru: untanglerRu },
  },
  {
    id: "cutter",
    name: { en: "Cutter", ru: "Перехватчица" },
    summary: { en: "Cuts corners in a chase.", ru: "Срезает углы в погоне." },
    text: { en: cutterEn, ru: cutterRu },
  },
  {
    id: "opener",
    name: { en: "Opener", ru: "Дебютантка" },
    summary: { en: "Knows the first moves of a round.", ru: "Знает первые ходы боя." },
    text: { en: openerEn, ru: openerRu },
  },
  {
    id: "champion",
    name: { en: "Champion", ru: "Чемпионка" },
    summary: { en: "Nine cards found by search.", ru: "Девять карточек, найденных поиском." },
    text: { en: championEn, ru: championRu },
  },
];
