import type { Bilingual } from "../language.ts";

const en = {
  ready: "Poligon is ready to work offline.",
  update: "A new version is ready. Your work will be kept.",
  lostPart: "Part of the page did not load. Check the connection.",
  reload: "Reload",
  iosHint: "To install, tap Share in Safari, then “Add to Home Screen”.",
};

const ru: typeof en = {
  ready: "Полигон готов работать без сети.",
  update: "Готова новая версия. Ваша работа сохранится.",
  lostPart: "Часть страницы не загрузилась. Проверьте связь.",
  reload: "Обновить",
  iosHint: "Чтобы установить, нажмите в Safari «Поделиться», затем «На экран „Домой“».",
};

export const offlineStrings: Bilingual<typeof en> = { en, ru };
