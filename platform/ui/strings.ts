import type { Bilingual } from "../language.ts";

const en = {
  gameReference: "This game in the manual",
  close: "Close",
  range: (min: number, max: number): string => `Enter a whole number from ${min} to ${max}.`,
};

const ru: typeof en = {
  gameReference: "Эта игра в руководстве",
  close: "Закрыть",
  range: (min, max) => `Введите целое число от ${min} до ${max}.`,
};

export const uiStrings: Bilingual<typeof en> = { en, ru };
