import type { Bilingual } from "../../platform/language.ts";

const en = {
  loading: "Loading…",
  preparing: "Getting the battle ready…",
  notLoaded: "This did not load. Check your connection and reload the page.",
};

const ru: typeof en = {
  loading: "Загрузка…",
  preparing: "Готовим бой…",
  notLoaded: "Загрузить не удалось. Проверьте связь и обновите страницу.",
};

export const viewerStrings: Bilingual<typeof en> = { en, ru };
