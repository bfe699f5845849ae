import type { Bilingual } from "../../platform/language.ts";

/** What the four contest pages have in common. */
const en = {
  settings: "Settings",
  results: "Results",
  bots: "Bots",
  yours: "in the workshop",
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
  stale: "The bots or the settings have changed since this result.",
  worstLoss: "Watch the worst loss",
};

const ru: typeof en = {
  settings: "Настройки",
  results: "Результаты",
  bots: "Боты",
  yours: "в мастерской",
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
  stale: "После этого результата боты или настройки изменились.",
  worstLoss: "Смотреть худшее поражение",
};

export const contestPageStrings: Bilingual<typeof en> = { en, ru };
