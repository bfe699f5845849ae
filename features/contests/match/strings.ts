import type { Bilingual } from "../../../platform/language.ts";

const en = {
  question: "Is my bot better?",
  intro: "One battle can be luck. A match plays many, each with its own seed, and says whether " +
    "the gap is real. Afterwards you can open any round in the debugger.",
  play: "Play the match",
  length: "Length",
  fixed: "Fixed",
  untilSure: "Until sure",
  untilSureHelp: "Stops as soon as one bot is shown to be stronger, or the best two to be even.",
  playing: "Playing…",
  trySure: "Play until sure",
  roundsTitle: "Watch a round",
  roundWon: (round: number, name: string) => `Round ${round}: ${name} won`,
  roundDrawn: (round: number) => `Round ${round}: a draw`,
  anyRound: "Any round, by number",
  open: "Open",
  needsRival: "Add an opponent to play a match.",
};

const ru: typeof en = {
  question: "Мой бот сильнее?",
  intro:
    "Исход одного боя может быть случайным. В матче боёв много, у каждого своё зерно, и видно, " +
    "настоящий ли перевес. Любой раунд потом можно открыть в отладчике.",
  play: "Сыграть матч",
  length: "Длина матча",
  fixed: "Заданная",
  untilSure: "До ясности",
  untilSureHelp:
    "Матч закончится, как только станет ясно, что один бот сильнее или что двое лучших равны.",
  playing: "Идёт матч…",
  trySure: "Играть до ясности",
  roundsTitle: "Посмотреть раунд",
  roundWon: (round, name) => `Раунд ${round}: побеждает ${name}`,
  roundDrawn: (round) => `Раунд ${round}: ничья`,
  anyRound: "Любой раунд по номеру",
  open: "Открыть",
  needsRival: "Для матча добавьте соперника.",
};

export const matchStrings: Bilingual<typeof en> = { en, ru };
