import type { Bilingual } from "../../platform/language.ts";

const en = {
  game: "The game on show",
  join: "Change a bot",
};

const ru: typeof en = {
  game: "Какую игру показывать",
  join: "Изменить",
};

export const showcaseStrings: Bilingual<typeof en> = { en, ru };
