import type { Bilingual } from "../../../platform/language.ts";

const en = {
  question: "Is my bot better?",
  intro:
    "A bot can win one battle by luck. In a match the bots play many battles, called rounds, and each starts differently. Then you see which bot is really stronger, and you can watch any round.",
  play: "Play the match",
  length: "Length",
  fixed: "Fixed",
  untilSure: "Until sure",
  untilSureHelp:
    "The match goes on until it is clear that one bot is stronger, or that the best two are equally strong.",
  playing: "Playing…",
  trySure: "Play until sure",
  roundsTitle: "Watch a round",
  roundWon: (round: number, name: string) => `Round ${round}: ${name} won`,
  roundDrawn: (round: number) => `Round ${round}: a draw`,
  anyRound: "Any round, by number",
  open: "Open",
  needsRival: "Add an opponent to play a match.",
  purpose: "Bots play many battles, to show which of them is stronger.",
  roundsKey: "The mark above a round's number shows who won it. Two lines mean a draw.",
};

const ru: typeof en = {
  question: "Мой бот сильнее?",
  intro:
    "Один бой можно выиграть случайно. В матче боты играют много боёв — раундов, и каждый начинается по-своему. Так видно, какой бот действительно сильнее. Любой раунд потом можно посмотреть.",
  play: "Сыграть матч",
  length: "Длина матча",
  fixed: "Заданная",
  untilSure: "До ясности",
  untilSureHelp:
    "Матч идёт, пока не станет ясно, что один бот сильнее или что двое лучших равны по силе.",
  playing: "Идёт матч…",
  trySure: "Играть до ясности",
  roundsTitle: "Посмотреть раунд",
  roundWon: (round, name) => `Раунд ${round}: побеждает ${name}`,
  roundDrawn: (round) => `Раунд ${round}: ничья`,
  anyRound: "Любой раунд по номеру",
  open: "Открыть",
  needsRival: "Для матча добавьте соперника.",
  purpose: "Боты играют много боёв подряд, и видно, кто из них сильнее.",
  roundsKey: "Значок над номером раунда показывает, кто победил. Две чёрточки — ничья.",
};

export const matchStrings: Bilingual<typeof en> = { en, ru };
