import type { Bilingual } from "../../../platform/language.ts";

const en = {
  next: "Next",
  back: "Back",
  startOver: "Start over",
  finish: "Finish",
  unfinished: "The show needs a finished tournament. Play it to the end, then try again.",
  quarterFinals: "Quarter-finals",
  semiFinals: "Semi-finals",
  stage: (number: number): string => `Stage ${number}`,
  final: "Final",
  third: "For third place",
  unknown: "Not known yet",
  upNext: "Up next",
  goesOn: "goes on",
  won: "won",
  matchShares: "Points in the whole match:",
  goOn: (names: string): string => `Going on: ${names}.`,
  level: (name: string): string =>
    `The points are equal, so ${name} is put first for being higher in the table.`,
  podium: "The winners",
  place: (place: number): string => `Place ${place}`,
  upset: (winner: string, leader: string): string =>
    `${winner} wins this knockout. In the table, where everyone plays everyone, ${leader} is first.`,
};

const ru: typeof en = {
  next: "Дальше",
  back: "Назад",
  startOver: "Сначала",
  finish: "Закончить",
  unfinished: "Для показа нужен законченный турнир. Доиграйте его и попробуйте снова.",
  quarterFinals: "Четвертьфинал",
  semiFinals: "Полуфинал",
  stage: (number) => `Этап ${number}`,
  final: "Финал",
  third: "За третье место",
  unknown: "Пока неизвестно",
  upNext: "Следующий бой",
  goesOn: "проходит дальше",
  won: "победа",
  matchShares: "Очки за весь матч:",
  goOn: (names) => `Дальше проходят: ${names}.`,
  level: (name) => `Очков поровну, поэтому впереди тот, кто выше в таблице: ${name}.`,
  podium: "Победители",
  place: (place) => `${place}-е место`,
  upset: (winner, leader) =>
    `В игре на вылет побеждает ${winner}. А в таблице, где каждый играет с каждым, на первом месте ${leader}.`,
};

export const showStrings: Bilingual<typeof en> = { en, ru };
