import type { EnergySink, EnergySource } from "../../../engine/autowar/types.ts";
import { type Bilingual, countEn, countRu } from "../../../platform/language.ts";

const en = {
  army: "Army",
  period: "Period",
  periods: { whole: "Whole battle", soFar: "Up to now" },
  counting: "Counting…",
  nothingYet: "No command has run yet.",
  figures: { ticks: "Ticks", waiting: "Time lost", births: "Born", deaths: "Died" },
  legend:
    "The stronger a command's colour, the more of the army's time it takes. A command that never ran is crossed out.",
  heat: (runs: number, share: string): string => `${countEn(runs, "run")}, ${share} of the time`,
  neverRan: "Never ran",
  allRan: "Every command ran at least once.",
  onLine: (line: number): string => `(line ${line})`,
  busiest: "Where the time goes",
  waiting: "Time lost to waiting",
  whyWaiting:
    "A command that does not fit in what is left of a tick has to wait for the next tick. The robots had to wait for these commands:",
  noWaiting: "No time was lost: every command fitted in its tick.",
  income: "Energy gained",
  spending: "Energy lost",
  sources: {
    start: "At the start",
    moving: "Steps",
    resting: "Resting",
    attacking: "Bites",
    received: "From allies",
  } satisfies Record<EnergySource, string>,
  sinks: {
    attacked: "Bitten by enemies",
    blocked: "Blocked steps",
    missed: "Misses",
    radio: "Messages",
    given: "Given to allies",
    overflow: "Above 200",
  } satisfies Record<EnergySink, string>,
};

const ru: typeof en = {
  army: "Армия",
  period: "Период",
  periods: { whole: "Весь бой", soFar: "До этого момента" },
  counting: "Идёт подсчёт…",
  nothingYet: "Ни одна команда ещё не выполнена.",
  figures: { ticks: "Тактов", waiting: "Простой", births: "Родилось", deaths: "Погибло" },
  legend:
    "Чем ярче выделена команда, тем больше времени армия на неё тратит. Команды, которые ни разу не выполнялись, зачёркнуты.",
  heat: (runs, share) => `${countRu(runs, "раз", "раза", "раз")}, ${share} времени`,
  neverRan: "Ни разу не выполнялись",
  allRan: "Каждая команда выполнилась хотя бы раз.",
  onLine: (line) => `(строка ${line})`,
  busiest: "Куда уходит время",
  waiting: "Простой",
  whyWaiting:
    "Команда, которая не помещается в остаток такта, ждёт следующего. Вот каких команд роботам пришлось ждать:",
  noWaiting: "Простоя не было: каждая команда помещалась в свой такт.",
  income: "Приход энергии",
  spending: "Расход энергии",
  sources: {
    start: "На старте",
    moving: "Шаги",
    resting: "Отдых",
    attacking: "Укусы",
    received: "От союзников",
  },
  sinks: {
    attacked: "Укусы врагов",
    blocked: "Неудачные шаги",
    missed: "Промахи",
    radio: "Сообщения",
    given: "Отдано союзникам",
    overflow: "Сверх 200",
  },
};

export const autowarProfileStrings: Bilingual<typeof en> = { en, ru };
