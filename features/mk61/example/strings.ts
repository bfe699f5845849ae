import type { Bilingual } from "../../../platform/language.ts";

const en = {
  keys: "Keys",
  listing: "Listing",
  play: "Play",
  pause: "Pause",
  restart: "Back to the start",
  back: "Back",
  step: "Forward",
  counter: (address: string) => `Next step: ${address}`,
  invitation: "Press Play, or use the arrows to go slowly.",
  stepInvitation:
    "Press the “Forward” arrow under the calculator to see what each key and instruction does.",
  endless: "The program did not stop. Check that it has a С/П, and that every loop can end.",
  never: "never stops",
  wanted: (value: string) => `should be ${value}`,
  size: (steps: number, cap: number) => `Steps: ${steps} of ${cap}`,
  name: "From the manual",
  press: "Press these keys:",
};

const ru: typeof en = {
  keys: "Клавиши",
  listing: "Листинг",
  play: "Пуск",
  pause: "Пауза",
  restart: "В начало",
  back: "Назад",
  step: "Вперёд",
  counter: (address) => `Дальше шаг ${address}`,
  invitation: "Нажмите «Пуск» или листайте пример стрелками.",
  stepInvitation:
    "Нажимайте стрелку «Вперёд» под калькулятором, и здесь будет видно, что делает каждая команда.",
  endless:
    "Программа не остановилась. Проверьте, есть ли в ней С/П и может ли закончиться каждый цикл.",
  never: "нет остановки",
  wanted: (value) => `нужно ${value}`,
  size: (steps, cap) => `Шагов: ${steps} из ${cap}`,
  name: "Из руководства",
  press: "Нажмите эти клавиши:",
};

export const mk61ExampleStrings: Bilingual<typeof en> = { en, ru };
