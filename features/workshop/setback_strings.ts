import type { Bilingual } from "../../platform/language.ts";

const en = {
  seeWhy: "See why",
  found: "This is where your bot began to lose ground.",
  outgrown: "Your bot held its own, but was outgrown. See how it spent its time.",
};

const ru: typeof en = {
  seeWhy: "Почему?",
  found: "Здесь ваш бот начал сдавать.",
  outgrown: "Ваш бот устоял, но соперник вырос больше. Посмотрите, на что ушло время.",
};

export const setbackStrings: Bilingual<typeof en> = { en, ru };
