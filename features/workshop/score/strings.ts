import { type Bilingual, countEn, countRu } from "../../../platform/language.ts";

const en = {
  title: "Score",
  wins: (wins: number, rounds: number): string => `Wins ${wins} of ${rounds}`,
  was: (figure: string): string => `was ${figure}`,
  of: (wins: number, rounds: number): string => `${wins} of ${rounds}`,
  lasted: (ticks: number): string => `Lasts ${countEn(ticks, "tick")}`,
  winTime: (ticks: number): string => `Wins in ${countEn(ticks, "tick")}`,
  changes: { better: "Better", worse: "Worse", unclear: "No clear change" },
  /** Each state that has no figure: a headline, a hint, and more for the panel. */
  states: {
    "playing": ["Counting wins…", "", ""],
    "alone": [
      "No opponent",
      "Add one to get a score",
      "With an opponent, every change you make is tried in 100 battles.",
    ],
    "too-slow": [
      "No score",
      "The battle is too long",
      "Not one round ended in time. Lower the tick limit, or play a match.",
    ],
    "failed": ["No score", "The battle cannot be played", ""],
  },
  slow: "Slow battle: fewer rounds",
  drawn: "From your drawn position",
  mostlyStalemates: "Mostly stalemates",
  firstVersion: "Change your bot and compare",
  stale: "The text has errors, so this is the score of its last good version.",
  slowHelp: (rounds: number, planned: number): string =>
    `These battles are slow, so only ${rounds} of the ${planned} rounds were played.`,
  drawnHelp: "Every round starts from your drawn position, so the usual start may go differently.",
  byWins: {
    better: "It wins more of the same rounds than the version before, and that is not luck.",
    worse: "It wins fewer of the same rounds than the version before, and that is not luck.",
    unclear: "The difference from the version before may be luck.",
  },
  byMargin: (margin: string): string => `The wins have hardly changed, so this decides. ${margin}.`,
  method: "After each change, your bot plays the same rounds again.",
  typicalLoss: "Watch a typical loss",
  gained: "Watch a round it now wins",
  dropped: "Watch a round it used to win",
  versions: "Versions",
  versionsHelp: "Against these opponents, with these settings.",
  now: "Now",
  best: "best",
  goBack: "Go back",
  goBackTo: (version: string): string => `Go back to this version: ${version}`,
  goBackToBest: "Go back to the best",
  wentBack: "That version is back. The one you left is in the list.",
  locked: "Give the password to go back to another version.",
};

const ru: typeof en = {
  title: "Счёт",
  wins: (wins, rounds) => `Побед ${wins} из ${rounds}`,
  was: (figure) => `было ${figure}`,
  of: (wins, rounds) => `${wins} из ${rounds}`,
  lasted: (ticks) => `Держится ${countRu(ticks, "такт", "такта", "тактов")}`,
  winTime: (ticks) => `Победа за ${countRu(ticks, "такт", "такта", "тактов")}`,
  changes: { better: "Лучше", worse: "Хуже", unclear: "Почти так же" },
  states: {
    "playing": ["Считаем победы…", "", ""],
    "alone": [
      "Нет соперника",
      "Добавьте его, и будет счёт",
      "Когда есть соперник, каждая ваша правка проверяется в 100 боях.",
    ],
    "too-slow": [
      "Счёта нет",
      "Бой слишком долгий",
      "Ни один раунд не успел закончиться. Уменьшите предел тактов или сыграйте матч.",
    ],
    "failed": ["Счёта нет", "Этот бой не сыграть", ""],
  },
  slow: "Бой долгий: раундов меньше",
  drawn: "С нарисованной позиции",
  mostlyStalemates: "Чаще всего ничья",
  firstVersion: "Измените бота и сравните",
  stale: "В тексте ошибки, поэтому это счёт его последней исправной версии.",
  slowHelp: (rounds, planned) =>
    `Бои идут долго, поэтому сыграно раундов: ${rounds} из ${planned}.`,
  drawnHelp:
    "Все раунды начинаются с нарисованной позиции. С обычного старта счёт может быть другим.",
  byWins: {
    better: "В тех же раундах побед больше, чем у прошлой версии, и это не случайность.",
    worse: "В тех же раундах побед меньше, чем у прошлой версии, и это не случайность.",
    unclear: "Разница с прошлой версией может быть случайной.",
  },
  byMargin: (margin) => `Побед почти столько же, поэтому сравниваем другое. ${margin}.`,
  method: "После каждой правки ваш бот заново играет одни и те же раунды.",
  typicalLoss: "Посмотреть обычное поражение",
  gained: "Посмотреть новую победу",
  dropped: "Посмотреть упущенную победу",
  versions: "Версии",
  versionsHelp: "С этими соперниками и настройками.",
  now: "Сейчас",
  best: "лучшая",
  goBack: "Вернуть",
  goBackTo: (version) => `Вернуть эту версию: ${version}`,
  goBackToBest: "Вернуть лучшую",
  wentBack: "Версия возвращена. Прежняя осталась в списке.",
  locked: "Чтобы вернуть другую версию, введите пароль.",
};

export const scoreStrings: Bilingual<typeof en> = { en, ru };
