import type { Bilingual } from "../../../platform/language.ts";

const en = {
  edit: "Edit",
  reset: "Reset",
  open: "Open in the workshop",
  sides: "Show a side's program",
  mine: "My bot",
  playMatch: (rounds: number): string => `Play ${rounds} rounds`,
  anotherMatch: "Another match",
};

const ru: typeof en = {
  edit: "Править",
  reset: "Сбросить",
  open: "Открыть в мастерской",
  sides: "Показать программу стороны",
  mine: "Мой бот",
  playMatch: (rounds) => `Сыграть матч из ${rounds} раундов`,
  anotherMatch: "Ещё один матч",
};

export const exampleStrings: Bilingual<typeof en> = { en, ru };
