import type { GameViews, GameWords } from "../../platform/game_views.ts";
import { mk61Wording } from "./diagnostics.ts";
import { listingWording } from "./listing_diagnostics.ts";

const en: GameWords = {
  shortName: "MK-61",
  newProgram: "New program",
  chooseProgram: "Choose a program",
  thisProgram: "This program",
  start: "Program the MK-61",
  aboutLink: (name) => `This link opens “${name}” on the calculator.`,
};

const ru: GameWords = {
  shortName: "МК-61",
  newProgram: "Новая программа",
  chooseProgram: "Выберите программу",
  thisProgram: "Программа",
  start: "Открыть МК-61",
  aboutLink: (name) => `Ссылка откроет программу «${name}» на калькуляторе.`,
};

export const mk61Views: GameViews = {
  id: "mk61",
  words: { en, ru },
  icon: {
    shape:
      "M6 3h12v18H6zM9 7h6M9 12h.1M12 12h.1M15 12h.1M9 15h.1M12 15h.1M15 15h.1M9 18h.1M12 18h3",
    team: 1,
  },
  wording: { ...mk61Wording, ...listingWording },
};
