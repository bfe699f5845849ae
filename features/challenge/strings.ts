import type { Bilingual } from "../../platform/language.ts";

const en = {
  title: "Challenge",
  noLink:
    "When a friend sends you a link to their bot, it opens here. Your task is to beat that bot.",
  toLevels: "Play the levels",
  from: (author: string): string => `${author} challenges you`,
  fromNobody: "A challenge for you",
  task: (name: string, battles: number): string =>
    `Score more points than “${name}” in ${battles} battles.`,
  advised: (advice: string): string => `${advice} These battles use that rule.`,
  inBlue: "You are blue.",
  more: "Their bot and yours",
  short: { watch: "Watch", edit: "Copy", save: "Save" },
  watch: "Watch in the workshop",
  watchDetail: "The same battle, which you can rewind and study.",
  editCopy: "Edit a copy",
  editCopyDetail: (name: string): string => `“${name}” opens in the workshop.`,
  saveTheirs: "Save their bot",
  saveTheirsDetail: (name: string): string => `“${name}” goes into your library.`,
  pick: "Play with another bot",
  keep: "Save my bot",
  saved: (name: string): string => `“${name}” is in your library.`,
  send: "Send your answer",
};

const ru: typeof en = {
  title: "Вызов",
  noLink: "Здесь открывается ссылка на бота, которую прислал друг. Ваша задача — победить его.",
  toLevels: "Проходить уровни",
  from: (author) => `${author} бросает вызов`,
  fromNobody: "Вам бросили вызов",
  task: (name, battles) => `Наберите за ${battles} боёв больше очков, чем «${name}».`,
  advised: (advice) => `${advice} Эти бои идут по такому правилу.`,
  inBlue: "Вы\u00A0— синие.",
  more: "Чужой бот и ваш",
  short: { watch: "Смотреть", edit: "Копия", save: "Сохранить" },
  watch: "Смотреть в мастерской",
  watchDetail: "Тот же бой, но его можно перематывать и разбирать.",
  editCopy: "Править копию",
  editCopyDetail: (name) => `«${name}» откроется в мастерской.`,
  saveTheirs: "Сохранить соперника",
  saveTheirsDetail: (name) => `«${name}» попадёт в вашу библиотеку.`,
  pick: "Играть другим ботом",
  keep: "Сохранить моего бота",
  saved: (name) => `«${name}» теперь в вашей библиотеке.`,
  send: "Отправить ответ",
};

export const challengeStrings: Bilingual<typeof en> = { en, ru };
