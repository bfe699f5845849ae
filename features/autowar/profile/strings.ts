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
    "The warmer a command, the more of the army's time it takes. One that never ran is struck out.",
  heat: (runs: number, share: string): string => `${countEn(runs, "run")}, ${share} of the time`,
  neverRan: "Never ran",
  allRan: "Every command ran at least once.",
  onLine: (line: number): string => `(line ${line})`,
  busiest: "Where the time goes",
  waiting: "Time lost to waiting",
  whyWaiting:
    "A command that does not fit in what is left of a tick waits for the next one. These kept the robots waiting:",
  noWaiting: "No time was lost: every command fitted in its tick.",
  income: "Energy gained",
  spending: "Energy lost",
  sources: {
    start: "At the start",
    moving: "Moving",
    resting: "Resting",
    attacking: "Attacking",
    received: "From allies",
  } satisfies Record<EnergySource, string>,
  sinks: {
    attacked: "To attackers",
    blocked: "Blocked steps",
    missed: "Misses",
    radio: "Radio calls",
    given: "To allies",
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
    "Чем «горячее» команда, тем больше времени армии она занимает. Невыполнявшиеся зачёркнуты.",
  heat: (runs, share) => `${countRu(runs, "раз", "раза", "раз")}, ${share} времени`,
  neverRan: "Ни разу не выполнялись",
  allRan: "Каждая команда выполнилась хотя бы раз.",
  onLine: (line) => `(строка ${line})`,
  busiest: "Куда уходит время",
  waiting: "Простой",
  whyWaiting:
    "Команда, которая не помещается в остаток такта, ждёт следующего. Из-за этих команд роботы простаивали:",
  noWaiting: "Простоя не было: каждая команда помещалась в свой такт.",
  income: "Приход энергии",
  spending: "Расход энергии",
  sources: {
    start: "На старте",
    moving: "Движение",
    resting: "Отдых",
    attacking: "Атаки",
    received: "От союзников",
  },
  sinks: {
    attacked: "Отняли враги",
    blocked: "Неудачные шаги",
    missed: "Промахи",
    radio: "Связь",
    given: "Союзникам",
    overflow: "Сверх 200",
  },
};

export const autowarProfileStrings: Bilingual<typeof en> = { en, ru };
