import type { Bilingual } from "../language.ts";

const en = {
  board: "The field",
  boardKeys: "Arrow keys explore it, Page Down finds the next piece, Enter picks.",
  tick: (tick: number): string => `Tick ${tick.toLocaleString("en")}`,
  duringTick: (tick: number): string => `During tick ${tick.toLocaleString("en")}`,
  play: "Play",
  pause: "Pause",
  restart: "Back to the start",
  tickBack: "One tick back",
  tickForward: "One tick forward",
  wins: (name: string): string => `${name} wins`,
  draw: "A draw",
  practiceOver: "Practice is over",
};

const ru: typeof en = {
  board: "Поле",
  boardKeys: "Стрелки ведут по клеткам, Page Down ищет следующую занятую, Enter выбирает.",
  tick: (tick) => `Такт ${tick.toLocaleString("ru")}`,
  duringTick: (tick) => `Идёт такт ${tick.toLocaleString("ru")}`,
  play: "Пуск",
  pause: "Пауза",
  restart: "В начало",
  tickBack: "На такт назад",
  tickForward: "На такт вперёд",
  wins: (name) => `Побеждает ${name}`,
  draw: "Ничья",
  practiceOver: "Тренировочный бой окончен",
};

export const arenaStrings: Bilingual<typeof en> = { en, ru };
