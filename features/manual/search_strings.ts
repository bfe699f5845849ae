import type { Bilingual } from "../../platform/language.ts";

const en = {
  search: "Search the manual",
  placeholder: "Search",
  found: (count: number): string => count > 0 ? `Found: ${count}` : "Nothing found",
  failed: "The search could not be loaded. Check the connection and type again.",
};

const ru: typeof en = {
  search: "Поиск по руководству",
  placeholder: "Поиск",
  found: (count) => count > 0 ? `Найдено: ${count}` : "Ничего не найдено",
  failed: "Поиск не загрузился. Проверьте связь и повторите ввод.",
};

export const manualSearchStrings: Bilingual<typeof en> = { en, ru };
