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
      "Add an opponent. Then, after each change you make, your bot plays 100 rounds against it, and you see how many it wins.",
    ],
    "too-slow": [
      "No score",
      "The battle is too long",
      "The rounds are so long that not even one has finished. Lower the tick limit in the Battle tab, or press the button below and wait.",
    ],
    "failed": ["No score", "The battle cannot be played", ""],
  },
  slow: "Slow battle: fewer rounds",
  drawn: "From your own position",
  mostlyStalemates: "Mostly stalemates",
  firstVersion: "Change your bot and compare",
  stale: "Your program has errors, so this is the score of its last working version.",
  slowHelp: (rounds: number, planned: number): string =>
    `These battles are slow, so only ${rounds} of the ${planned} rounds were played.`,
  playAll: (rounds: number): string => `Play all ${rounds} rounds`,
  stop: "Stop",
  drawnHelp:
    "Every round starts from the position that was set up by hand. With the standard start, the score may be different.",
  byWins: {
    better:
      "This version wins more rounds than the one before. The difference is too big to be luck.",
    worse:
      "This version wins fewer rounds than the one before. The difference is too big to be luck.",
    unclear:
      "This version plays about as well as the one before. A small difference may be just luck.",
  },
  byMargin: (margin: string): string =>
    `The number of wins has hardly changed, so the two versions are compared in another way. ${margin}.`,
  method:
    "After each change, your bot plays the same rounds again. The number of wins shows whether the change helped.",
  typicalLoss: "Watch a typical loss",
  gained: "Watch a round it now wins",
  dropped: "Watch a round it used to win",
  versions: "Versions",
  versionsHelp:
    "Each of these versions of your bot played against the same opponents, with the same settings.",
  now: "Now",
  best: "best",
  goBack: "Go back",
  goBackTo: (version: string): string => `Go back to this version: ${version}`,
  goBackToBest: "Go back to the best",
  wentBack: "That version is now in the editor. The one you had before is still in the list.",
  locked: "Enter the password to go back to another version.",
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
      "Добавьте соперника. Тогда после каждого изменения ваш бот сыграет с ним 100 раундов, и вы увидите, сколько из них он выиграл.",
    ],
    "too-slow": [
      "Счёта нет",
      "Бой слишком долгий",
      "Раунды такие долгие, что ни один не закончился. Уменьшите предел тактов на вкладке «Бой» или нажмите кнопку ниже и подождите.",
    ],
    "failed": ["Счёта нет", "Этот бой нельзя сыграть", ""],
  },
  slow: "Бой долгий: раундов меньше",
  drawn: "С вашей позиции",
  mostlyStalemates: "Чаще всего ничья",
  firstVersion: "Измените бота и сравните",
  stale: "В программе ошибки, поэтому показан счёт её последней рабочей версии.",
  slowHelp: (rounds, planned) =>
    `Бои идут долго, поэтому сыграно раундов: ${rounds} из ${planned}.`,
  playAll: (rounds) => `Сыграть все ${rounds} раундов`,
  stop: "Остановить",
  drawnHelp:
    "Все раунды начинаются с позиции, которую расставили вручную. При обычном старте счёт может быть другим.",
  byWins: {
    better: "Эта версия побеждает чаще прошлой. Разница слишком большая, чтобы быть случайной.",
    worse: "Эта версия побеждает реже прошлой. Разница слишком большая, чтобы быть случайной.",
    unclear: "Эта версия играет примерно как прошлая. Небольшая разница может быть случайной.",
  },
  byMargin: (margin) =>
    `Побед почти столько же, поэтому версии сравниваются по другому признаку. ${margin}.`,
  method:
    "После каждого изменения ваш бот заново играет одни и те же раунды. По числу побед видно, стал ли он сильнее.",
  typicalLoss: "Посмотреть обычное поражение",
  gained: "Посмотреть новую победу",
  dropped: "Посмотреть упущенную победу",
  versions: "Версии",
  versionsHelp: "Все эти версии вашего бота играли с теми же соперниками и при тех же настройках.",
  now: "Сейчас",
  best: "лучшая",
  goBack: "Вернуть",
  goBackTo: (version) => `Вернуть эту версию: ${version}`,
  goBackToBest: "Вернуть лучшую",
  wentBack: "Теперь в редакторе эта версия. Та, что была до неё, осталась в списке.",
  locked: "Чтобы вернуть другую версию, введите пароль.",
};

export const scoreStrings: Bilingual<typeof en> = { en, ru };
