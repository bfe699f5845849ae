import type { Bilingual } from "../../../platform/language.ts";

const en = {
  keys: "Keys",
  listing: "Listing",
  play: "Play",
  pause: "Pause",
  restart: "Back to the start",
  back: "One step back",
  step: "One step",
  counter: (address: string) => `Next: ${address}`,
  invitation: "Press play, or go a step at a time.",
  stepInvitation: "Press “One step” under the calculator to see what each key and step does.",
  endless: "The program did not stop. Look for a loop with no way out, or a missing С/П.",
  never: "no stop",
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
  back: "Шаг назад",
  step: "Один шаг",
  counter: (address) => `Дальше: ${address}`,
  invitation: "Нажмите «Пуск» или идите по шагам.",
  stepInvitation: "Нажимайте «Один шаг» под калькулятором: здесь видно, что делает каждый шаг.",
  endless: "Программа не остановилась. Поищите цикл без выхода или пропущенную С/П.",
  never: "нет остановки",
  wanted: (value) => `нужно ${value}`,
  size: (steps, cap) => `Шагов: ${steps} из ${cap}`,
  name: "Из руководства",
  press: "Нажмите эти клавиши:",
};

export const mk61ExampleStrings: Bilingual<typeof en> = { en, ru };
