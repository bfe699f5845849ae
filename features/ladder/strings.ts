import { type Bilingual, countEn, countRu } from "../../platform/language.ts";

const en = {
  title: "The ladder",
  about:
    "Beat our bots one by one: each is a rung of the ladder. Choose a hill, which is a set of bots with its own rules.",
  hills: "Hills",
  rungs: "Rungs",
  groupSize: "Bots in a battle",
  rounds: "Battles for a rung",
  climbed: (won: number, rungs: number) => `${won} of ${rungs} beaten`,
  climber: "Your bot",
  pick: "Climb with another bot",
  mendOrPick: "Open any rung to edit it, or choose another bot.",
  fight: (name: string) => `Fight ${name}`,
  by: (author: string) => `By ${author}`,
  ours: "By Poligon",
  beaten: "Beaten",
  next: "Next",
  atTop: (hill: string) => `You are at the top of “${hill}”! Can a friend beat your bot?`,
  challenge: "Challenge a friend",

  place: "Where would my bot stand?",
  aboutPlace:
    "Your bot can play every bot of this hill to find its place. This does not count as beating a rung.",
  rank: (rank: number, bots: number) => `Place ${rank} of ${bots}`,
  placeBottom: "Your bot would stand below the first rung.",
  placeTop: "Your bot would stand at the very top.",
  placeBetween: (below: string, above: string) =>
    `Your bot would stand between “${below}” and “${above}”.`,
  against: (share: string) => `You take ${share} of the points`,
  table: "The table, a show and a tournament",
  startTournament: "Start a tournament from this hill",

  duelTask: (rounds: number) =>
    `Score clearly more points than this bot in ${countEn(rounds, "battle")}.`,
  groupTask: (rounds: number) =>
    `Score clearly more points than each other bot in ${countEn(rounds, "battle")}.`,
  hints: [
    "Every run plays the same battles, so running again changes nothing until you change your bot. A very small lead could be luck, so it does not count.",
    "After a run, open the list of battles beside the Run button. A ✗ marks each battle that you did not win. Watch one to see what goes wrong.",
    "The Debugger tab shows your opponent's program too. Look for something that it does and yours does not.",
  ],
  changeIt: "This bot is ours. Change it, or a win will not count.",
  overCap: "Your bot is too large for this hill.",
  nextRung: (name: string) => `Next rung: ${name}`,
  toHill: (hill: string) => `All rungs of “${hill}”`,
  noSuchRung: "There is no such rung.",
  chooseHill: "Choose a hill to climb.",

  submit: "Submit to this hill",
  aboutSubmit: (repository: string) =>
    `GitHub will open with your bot as a new file in ${repository}. You need an account there. ` +
    "Everyone will see the bot and your name, so you may want to use a nickname.",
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
  about:
    "Победите наших ботов по очереди: каждый бот — ступень лестницы. Выберите горку: у каждой свои боты и правила.",
  hills: "Горки",
  rungs: "Ступени",
  groupSize: "Ботов в бою",
  rounds: "Боёв за ступень",
  climbed: (won, rungs) => `Пройдено ${won} из ${rungs}`,
  climber: "Ваш бот",
  pick: "Подниматься с другим ботом",
  mendOrPick: "Откройте любую ступень и исправьте его или выберите другого бота.",
  fight: (name) => `В бой: ${name}`,
  by: (author) => `Автор: ${author}`,
  ours: "Автор: Полигон",
  beaten: "Пройдена",
  next: "Следующая",
  atTop: (hill) => `Вы на вершине горки «${hill}»! Сумеет ли друг победить вашего бота?`,
  challenge: "Бросить вызов другу",

  place: "Какое место займёт мой бот?",
  aboutPlace:
    "Ваш бот может сыграть сразу со всеми ботами горки и узнать своё место. Ступени за это не засчитываются.",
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
    "При каждом запуске бои одни и те же, поэтому счёт изменится, только если вы измените бота. Очень маленький перевес может быть везением и не засчитывается.",
    "После запуска откройте список боёв рядом с кнопкой «Пуск». Знаком ✗ отмечены бои, которые вы не выиграли. Посмотрите один из них и найдите, что идёт не так.",
    "На вкладке «Отладчик» видна и программа соперника. Посмотрите, что она умеет такого, чего не умеет ваша.",
  ],
  changeIt: "Это наш бот. Измените его, иначе победа не в счёт.",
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
