import type { Bilingual } from "../../../platform/language.ts";

const en = {
  edit: "Edit",
  reset: "Reset",
  bringBack: "Bring back my edits",
  open: "Open in the workshop",
  mistake: (part: string): string => `There is a mistake in “${part}”. Press Edit to see it.`,
  cannotOpen: (side: string): string =>
    `Fix the mistake in “${side}” first. In the workshop you can edit only the first bot.`,
  sides: "Whose program to show",
  mine: "My bot",
  playMatch: (rounds: number): string => `Play ${rounds} rounds`,
  anotherMatch: "Another match",
};

const ru: typeof en = {
  edit: "Править",
  reset: "Сбросить",
  bringBack: "Вернуть мои правки",
  open: "Открыть в мастерской",
  mistake: (part) => `В тексте «${part}» есть ошибка. Нажмите «Править», чтобы её увидеть.`,
  cannotOpen: (side) =>
    `Сначала исправьте ошибку у бота «${side}». В мастерской можно исправить только первого бота.`,
  sides: "Чью программу показать",
  mine: "Мой бот",
  playMatch: (rounds) => `Сыграть матч из ${rounds} раундов`,
  anotherMatch: "Ещё один матч",
};

export const exampleStrings: Bilingual<typeof en> = { en, ru };
