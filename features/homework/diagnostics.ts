import type { Wording } from "../../platform/wording.ts";

export const homeworkWording: Wording = {
  "homework.other-level": {
    en: () => "This is an answer to another level, or to another version of this level.",
    ru: () => "Это ответ на другой уровень или на другую версию этого уровня.",
  },
  "homework.too-many": {
    en: ({ count, limit }) => `There are ${count} answers to mark. The limit is ${limit}.`,
    ru: ({ count, limit }) => `Ответов для проверки: ${count}. Предел — ${limit}.`,
  },
};
