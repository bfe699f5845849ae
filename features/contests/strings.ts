import type { Bilingual } from "../../platform/language.ts";

/** What the four contest pages have in common. */
const en = {
  settings: "Settings",
  results: "Results",
  bots: "Bots",
  yours: "in the workshop",
  binned: "in the bin",
  change: (name: string) => `${name}: choose another bot`,
  remove: (name: string) => `Remove ${name}`,
  addBot: "Add a bot",
  addBuiltIns: "All built-in bots",
  clear: "Remove all",
  useDraft: "Use my workshop bot",
  openInWorkshop: "Open in the workshop",
  line: (line: number) => `Line ${line}:`,
  field: "Field, ticks and seed",
  ticks: "Tick limit",
  seed: "Seed",
  newSeed: "New seed",
  roundCount: "Rounds",
  stop: "Stop",
  progress: "Progress",
  stale:
    "This result is out of date: you have changed the bots or the settings since it was played.",
  earlierResult: "Bring back a result",
  worstLoss: "Watch the worst loss",
  seedHelp:
    "The seed is a number that decides everything random in the battles. The same seed always gives the same battles.",
};

const ru: typeof en = {
  settings: "Настройки",
  results: "Результаты",
  bots: "Боты",
  yours: "в мастерской",
  binned: "в корзине",
  change: (name) => `${name}: выбрать другого бота`,
  remove: (name) => `Убрать: ${name}`,
  addBot: "Добавить бота",
  addBuiltIns: "Все встроенные",
  clear: "Убрать всех",
  useDraft: "Взять бота из мастерской",
  openInWorkshop: "Открыть в мастерской",
  line: (line) => `Строка ${line}:`,
  field: "Поле, такты и зерно",
  ticks: "Предел тактов",
  seed: "Зерно",
  newSeed: "Новое зерно",
  roundCount: "Раундов",
  stop: "Остановить",
  progress: "Ход работы",
  stale: "Этот результат устарел: после него вы изменили ботов или настройки.",
  earlierResult: "Вернуть результат",
  worstLoss: "Смотреть худшее поражение",
  seedHelp:
    "Зерно — это число, от которого зависит всё случайное в боях. С одним и тем же зерном бои повторяются в точности.",
};

export const contestPageStrings: Bilingual<typeof en> = { en, ru };
