import { type Moment, type Standing, START } from "../../engine/contest/game.ts";
import { type Bilingual, formatNumber, type Language } from "../language.ts";

const en = {
  board: "The field",
  boardKeys: "Arrow keys explore it, Page Down finds the next piece, Enter picks.",
  wholeField: "Show the whole field",
  notLoaded: "The field has not loaded yet. Is the internet on?",
  tick: (tick: number): string => `Tick ${formatNumber(tick, "en")}`,
  duringTick: (tick: number): string => `During tick ${formatNumber(tick, "en")}`,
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
  wholeField: "Показать всё поле",
  notLoaded: "Поле пока не загрузилось. Есть ли интернет?",
  tick: (tick) => `Такт ${formatNumber(tick, "ru")}`,
  duringTick: (tick) => `Идёт такт ${formatNumber(tick, "ru")}`,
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

export function momentWords(moment: Moment | undefined, lang: Language): string {
  const { tick, step } = moment ?? START;
  return step > 0 ? arenaStrings[lang].duringTick(tick + 1) : arenaStrings[lang].tick(tick);
}

export function verdict(standing: Standing, names: readonly string[], lang: Language): string {
  const t = arenaStrings[lang];
  if (standing.sizes.length === 1) return t.practiceOver;
  return standing.winner === null ? t.draw : t.wins(names[standing.winner]);
}
