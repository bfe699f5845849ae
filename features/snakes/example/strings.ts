import type { Bilingual } from "../../../platform/language.ts";

const en = {
  noCards: "No cards: this snake crawls at random.",
  off: "Switched off.",
  stepHint: "Step through the battle to see each card laid on the field, and why the snake " +
    "goes where it does.",
};

const ru: typeof en = {
  noCards: "Карточек нет: змея ползает наугад.",
  off: "Выключена.",
  stepHint: "Пройдите бой по шагам: карточка ляжет на поле, и будет видно, почему змея " +
    "ползёт именно туда.",
};

export const cardListStrings: Bilingual<typeof en> = { en, ru };
