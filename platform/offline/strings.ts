import type { Bilingual } from "../language.ts";

const en = {
  ready: "Poligon is ready to work offline.",
  update: "A new version is ready. Your work will be kept.",
  loadFailed: "Part of the page did not load. Check the connection.",
  reload: "Reload",
};

const ru: typeof en = {
  ready: "Полигон готов работать без сети.",
  update: "Готова новая версия. Ваша работа сохранится.",
  loadFailed: "Часть страницы не загрузилась. Проверьте связь.",
  reload: "Обновить",
};

export const offlineStrings: Bilingual<typeof en> = { en, ru };
