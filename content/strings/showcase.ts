import type { Bilingual } from "../language.ts";

const en = {
  game: "The game on show",
  games: { autowar: "Robots", snakes: "Snakes" },
  join: "Change a bot",
};

const ru: typeof en = {
  game: "Какую игру показывать",
  games: { autowar: "Роботы", snakes: "Змеи" },
  join: "Изменить",
};

export const showcaseStrings: Bilingual<typeof en> = { en, ru };
