import type { BuiltIn } from "../built_in.ts";
import drifterEn from "./drifter.snake" with { type: "text" };
import drifterRu from "./ru/drifter.snake" with { type: "text" };
import nibblerEn from "./nibbler.snake" with { type: "text" };
import nibblerRu from "./ru/nibbler.snake" with { type: "text" };
import chaserEn from "./chaser.snake" with { type: "text" };
import chaserRu from "./ru/chaser.snake" with { type: "text" };
import untanglerEn from "./untangler.snake" with { type: "text" };
import untanglerRu from "./ru/untangler.snake" with { type: "text" };

/** Weakest first. */
export const SNAKE_BOTS: BuiltIn[] = [
  {
    id: "drifter",
    name: { en: "Drifter", ru: "Разиня" },
    summary: { en: "No cards: crawls at random.", ru: "Без карточек: ползает наугад." },
    text: { en: drifterEn, ru: drifterRu },
  },
  {
    id: "nibbler",
    name: { en: "Nibbler", ru: "Кусака" },
    summary: { en: "Bites a tail that it bumps into.", ru: "Кусает хвост, на который наткнётся." },
    text: { en: nibblerEn, ru: nibblerRu },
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
    name: { en: "Untangler", ru: "Распутка" },
    summary: { en: "Chases, and keeps out of coils.", ru: "Гонится и не лезет в кольца." },
    text: { en: untanglerEn, ru: untanglerRu },
  },
];
