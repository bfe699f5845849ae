import type { Wording } from "../../platform/wording.ts";

/** Why a level from outside is refused. */
export const levelWording: Wording = {
  "level.not-a-level": {
    en: () => "There is no Poligon level here.",
    ru: () => "Здесь нет уровня Полигона.",
  },
  "level.newer": {
    en: () =>
      "The level comes from a newer version of Poligon. Reload the page to update, and open it again.",
    ru: () =>
      "Уровень создан в более новой версии Полигона. Обновите страницу и откройте его снова.",
  },
  "level.too-few-trials": {
    en: ({ needed, trials }) =>
      `The level asks for ${needed} trials to pass, but has only ${trials}.`,
    ru: ({ needed, trials }) =>
      `Нужно пройти испытаний: ${needed}. Но в уровне их всего ${trials}.`,
  },
  "level.no-goal": {
    en: ({ trial }) => `Trial ${trial} has no goal, so any program would pass it.`,
    ru: ({ trial }) => `У испытания ${trial} нет цели: его пройдёт любая программа.`,
  },
  "level.too-many-ticks": {
    en: ({ ticks, limit }) => `The trials last ${ticks} ticks in all. The limit is ${limit}.`,
    ru: ({ ticks, limit }) => `Тактов во всех испытаниях: ${ticks}. Предел — ${limit}.`,
  },
  "level.too-many-lines": {
    en: ({ lines, limit }) => `The trials have ${lines} lines of keys. The limit is ${limit}.`,
    ru: ({ lines, limit }) => `Строк с клавишами в испытаниях: ${lines}. Предел — ${limit}.`,
  },
  "level.bad-trial": {
    en: ({ trial }) => `Trial ${trial} cannot be played.`,
    ru: ({ trial }) => `Испытание ${trial} нельзя провести.`,
  },
};
