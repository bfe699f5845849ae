import type { Bilingual } from "../../../platform/language.ts";

const en = {
  commands: "Commands",
  command: "Command",
  effect: "Effect",
  time: "Time",
  units: "Units",
  energy: "Energy",
  jumps: "Jumps",
  jumpsWhen: (condition: string): string => `Jumps ${condition}.`,
  example: "Example",
};

const ru: typeof en = {
  commands: "Команды",
  command: "Команда",
  effect: "Действие",
  time: "Время",
  units: "Долей",
  energy: "Энергия",
  jumps: "Переход",
  jumpsWhen: (condition) => `Переход — ${condition}.`,
  example: "Пример",
};

export const autowarManualStrings: Bilingual<typeof en> = { en, ru };
