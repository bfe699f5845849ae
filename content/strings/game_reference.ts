import type { Bilingual } from "../language.ts";

const en = {
  label: "This game in the manual",
  pages: {
    autowar: { field: "Rules", commands: "Commands", exercises: "Exercises" },
    snakes: { rules: "Rules", "cheat-sheet": "Cheat sheet", exercises: "Exercises" },
  },
};

const ru: typeof en = {
  label: "Эта игра в руководстве",
  pages: {
    autowar: { field: "Правила", commands: "Команды", exercises: "Упражнения" },
    snakes: { rules: "Правила", "cheat-sheet": "Шпаргалка", exercises: "Упражнения" },
  },
};

export const gameReferenceStrings: Bilingual<typeof en> = { en, ru };
