import { type Bilingual, countEn, countRu } from "../../platform/language.ts";

const en = {
  title: "The ladder",
  hills: "Hills",
  rungs: "Rungs",
  groupSize: "Bots in a battle",
  rounds: "Battles for a rung",
  climbed: (won: number, rungs: number) => `${won} of ${rungs} beaten`,
  climber: "Your bot",
  pick: "Climb with another bot",
  mendOrPick: "Edit it on any rung, or choose another bot.",
  fight: (name: string) => `Fight ${name}`,
  by: (author: string) => `By ${author}`,
  ours: "By Poligon",
  beaten: "Beaten",
  next: "Next",
  atTop: (hill: string) => `You are at the top of “${hill}”! Can a friend beat your bot?`,
  challenge: "Challenge a friend",

  place: "Where would my bot stand?",
  aboutPlace: "Your bot can play the whole hill at once, to find its place. That wins no rungs.",
  rank: (rank: number, bots: number) => `Place ${rank} of ${bots}`,
  placeBottom: "Your bot would stand below the first rung.",
  placeTop: "Your bot would stand at the very top.",
  placeBetween: (below: string, above: string) =>
    `Your bot would stand between “${below}” and “${above}”.`,
  against: (share: string) => `You take ${share} of the points`,
  table: "The table, a show and a tournament",
  startTournament: "Start a tournament from this hill",

  duelTask: (rounds: number) =>
    `Take clearly more points than this bot in ${countEn(rounds, "battle")}.`,
  groupTask: (rounds: number) =>
    `Take clearly more points than each of the others in ${countEn(rounds, "battle")}.`,
  hints: [
    "The battles are the same on every run, so only a better bot gives a better result. A narrow lead may be luck, and does not count.",
    "After a run, the list beside the button marks with ✗ each battle that you did not win. Watch one to see what goes wrong.",
    "The debugger shows their program too. See what it does that yours does not.",
  ],
  changeIt: "You have our bot. Change it to win a rung.",
  overCap: "Your bot is too large for this hill.",
  nextRung: (name: string) => `Next rung: ${name}`,
  toHill: (hill: string) => `All rungs of “${hill}”`,
  noSuchRung: "There is no such rung.",
  chooseHill: "Choose a hill to climb.",

  submit: "Submit to this hill",
  aboutSubmit: (repository: string) =>
    `GitHub will open with your bot as a new file in ${repository}. You need an account there. ` +
    "Everyone will see the bot and your name, so a nickname will do.",
  botName: "The bot's name",
  botIdea: "Its idea, in one sentence",
  fillIn: "Fill in every field to go on.",
  toGitHub: "Go on to GitHub",
  locked: "This bot has a password. Enter it in the workshop first.",
  tooLong: "This bot is too long for a link. Copy its text, and paste it into the file on GitHub.",
  fileText: "The file's text",
  copy: "Copy the text",
  copied: "The text is copied.",
  copyYourself: "The text is selected. Copy it yourself.",
};

const battlesRu = (rounds: number): string => countRu(rounds, "бой", "боя", "боёв");

const ru: typeof en = {
  title: "Лестница",
  hills: "Горки",
  rungs: "Ступени",
  groupSize: "Ботов в бою",
  rounds: "Боёв за ступень",
  climbed: (won, rungs) => `Пройдено ${won} из ${rungs}`,
  climber: "Ваш бот",
  pick: "Подниматься с другим ботом",
  mendOrPick: "Исправьте его на любой ступени или выберите другого бота.",
  fight: (name) => `В бой: ${name}`,
  by: (author) => `Автор: ${author}`,
  ours: "Автор: Полигон",
  beaten: "Пройдена",
  next: "Следующая",
  atTop: (hill) => `Вы на вершине горки «${hill}»! Сумеет ли друг победить вашего бота?`,
  challenge: "Бросить вызов другу",

  place: "Какое место займёт мой бот?",
  aboutPlace: "Бот может сыграть сразу со всей горкой и узнать своё место. Ступеней это не даёт.",
  rank: (rank, bots) => `${rank}-е место из ${bots}`,
  placeBottom: "Ваш бот оказался бы ниже первой ступени.",
  placeTop: "Ваш бот оказался бы на самой вершине.",
  placeBetween: (below, above) => `Ваш бот оказался бы между ступенями «${below}» и «${above}».`,
  against: (share) => `У вас ${share} очков`,
  table: "Таблица, показ и турнир",
  startTournament: "Начать турнир с ботами этой горки",

  duelTask: (rounds) => `Наберите за ${battlesRu(rounds)} заметно больше очков, чем соперник.`,
  groupTask: (rounds) =>
    `Наберите за ${battlesRu(rounds)} заметно больше очков, чем любой из соперников.`,
  hints: [
    "Бои при каждом запуске одни и те же, так что улучшить счёт можно, только улучшив бота. Маленький перевес бывает случайным и не считается.",
    "После запуска в списке рядом с кнопкой знаком ✗ отмечены бои, которые вы не выиграли. Посмотрите один из них и найдите, что идёт не так.",
    "В отладчике видна и программа соперника. Посмотрите, что она умеет такого, чего не умеет ваша.",
  ],
  changeIt: "Это наш бот. Измените его, чтобы взять ступень.",
  overCap: "Ваш бот слишком велик для этой горки.",
  nextRung: (name) => `Следующая ступень: ${name}`,
  toHill: (hill) => `Все ступени горки «${hill}»`,
  noSuchRung: "Такой ступени нет.",
  chooseHill: "Выберите горку.",

  submit: "Отправить бота на эту горку",
  aboutSubmit: (repository) =>
    `Откроется GitHub, и ваш бот станет новым файлом в ${repository}. Там нужна учётная запись. ` +
    "Бота и ваше имя увидят все, поэтому можно назваться псевдонимом.",
  botName: "Имя бота",
  botIdea: "Его идея, одним предложением",
  fillIn: "Чтобы продолжить, заполните все поля.",
  toGitHub: "Перейти на GitHub",
  locked: "У этого бота есть пароль. Сначала введите его в мастерской.",
  tooLong: "Бот не помещается в ссылку. Скопируйте его текст и вставьте в файл на GitHub.",
  fileText: "Текст файла",
  copy: "Скопировать текст",
  copied: "Текст скопирован.",
  copyYourself: "Текст выделен. Скопируйте его сами.",
};

export const ladderStrings: Bilingual<typeof en> = { en, ru };
