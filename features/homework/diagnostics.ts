import type { Wording } from "../../platform/wording.ts";

export const homeworkWording: Wording = {
  "homework.other-level": {
    en: () => "This answers another level, or another version of this one.",
    ru: () => "Это ответ на другой уровень или на другую версию этого.",
  },
  "homework.too-many": {
    en: ({ count, limit }) => `There are ${count} answers to mark. The limit is ${limit}.`,
    ru: ({ count, limit }) => `Ответов для проверки: ${count}. Предел — ${limit}.`,
  },
};
