import { FILE_ENDINGS } from "../engine/descriptors.ts";
import type { Bilingual } from "../platform/language.ts";

const ENDINGS = FILE_ENDINGS.join(", ");

const en = {
  intro: "Poligon: AutoWar, Snake Battle and the MK-61, from a terminal.",
  usage: "Usage:",
  commandsTitle: "Commands:",
  flagsTitle: "Flags:",
  bots: `A BOT is a file (${ENDINGS}), a folder of them, a link, a text file with links\n` +
    "in it, builtin:NAME, or “-” for standard input.",
  levels: "A LEVEL is a campaign level's id (GAME/NAME, as in its address), a level's file or\n" +
    "link, or a text file with that link in it.",
  exitCodes: "Exit status: 0 done, 1 bad input, 2 bad command line, 130 stopped by Ctrl-C.",
  commands: {
    run: "Play scenarios (JSON or JSON Lines) and print a JSON result for each",
    check: "Report a program's mistakes and print its canonical form",
    link: "Print a link to one program, or to a battle of several or of a scenario file",
    match: "Play two to four bots against each other and say which is stronger",
    profile: "Print what a bot's commands or cards do over many rounds, and what costs it most",
    tournament: "Play a round robin, or an exported tournament again",
    hills: "List the built-in hills, or place bots on one. HILL is an id, a file or a link",
    grade: "Mark answers to a level: who passed, with how many stars, and what the rest missed",
    train: "Evolve a bot and print it. The first BOT is the start, any others are opponents",
    serve: "Serve the site on this machine",
  },
  flags: {
    "game": "The game, where a file's ending does not say",
    "rounds": "Rounds in a match (15; for profile, 100); for train, in the final test",
    "until-sure": "Stop as soon as the verdict is sure; --rounds is then the most to play",
    "seed": "The seed that fixes the result (0)",
    "ticks": "The tick limit",
    "group": "Bots in each match (2)",
    "cap": "The most commands or cards that a bot may have",
    "generations": "How many generations to breed",
    "against": "An opponent; may be repeated (all the built-in bots)",
    "self-play": "Train against the start and its own past selves",
    "lock": "Cards or lines that must stay, counted from 1, such as 1,3-5",
    "out": "Write the bot to this file",
    "base": "The address of the site that links lead to",
    "author": "The author's name, only for a link to one program",
    "strip": "Leave comments and notes out of the link",
    "any-level": "Also mark answers that were handed in for another level of this game",
    "jobs": "How many threads to use (all cores); the result is the same",
    "port": "The port to serve on (PORT, or 8000); 0 picks a free one",
    "json": "Print the result as JSON",
    "csv": "Print the table as CSV",
    "lang": "The language of messages (from the locale)",
    "help": "Show this help",
    "version": "Show the version",
  },
};

const ru: typeof en = {
  intro: "Полигон: AutoWar, «Змеиные бои» и МК-61 в терминале.",
  usage: "Вызов:",
  commandsTitle: "Команды:",
  flagsTitle: "Параметры:",
  bots: `BOT — это файл (${ENDINGS}), папка с ними, ссылка, текстовый файл\n` +
    "со ссылками, builtin:ИМЯ или «-» для стандартного ввода.",
  levels: "LEVEL — это уровень кампании (ИГРА/ИМЯ, как в его адресе), файл уровня, ссылка\n" +
    "на него или текстовый файл с такой ссылкой.",
  exitCodes: "Код выхода: 0 — готово, 1 — ошибка в данных, 2 — в командной строке, 130 — Ctrl-C.",
  commands: {
    run: "Разыграть сценарии (JSON или JSON Lines) и вывести итог каждого в JSON",
    check: "Показать ошибки в программе и вывести её каноническую запись",
    link: "Вывести ссылку на программу, на бой нескольких ботов или на сценарий",
    match: "Провести матч двух, трёх или четырёх ботов и сказать, кто сильнее",
    profile: "Показать, как работают команды или карточки бота за много раундов и что ему мешает",
    tournament: "Провести круговой турнир или повторить сохранённый",
    hills: "Перечислить горки или поставить на горку ботов. HILL — её имя, файл или ссылка",
    grade: "Проверить ответы на уровень: кто прошёл, сколько звёзд и что не вышло у остальных",
    train: "Вывести нового бота отбором. Первый BOT — исходный, остальные — соперники",
    serve: "Запустить сайт на этом компьютере",
  },
  flags: {
    "game": "Игра, если по расширению файла её не понять",
    "rounds": "Раундов в матче (15; для profile — 100); для train — в итоговой проверке",
    "until-sure": "Играть до уверенного вывода, но не больше --rounds раундов",
    "seed": "Зерно, от которого зависит результат (0)",
    "ticks": "Предел тактов",
    "group": "Ботов в каждом матче (2)",
    "cap": "Наибольшее число команд или карточек у бота",
    "generations": "Число поколений",
    "against": "Соперник; можно повторять (все встроенные боты)",
    "self-play": "Тренироваться против исходного бота и своих прошлых версий",
    "lock": "Карточки или строки, которые нельзя менять, с 1: например, 1,3-5",
    "out": "Записать бота в этот файл",
    "base": "Адрес сайта, на который ведут ссылки",
    "author": "Имя автора, только для ссылки на одну программу",
    "strip": "Не включать в ссылку комментарии и заметки",
    "any-level": "Проверять и ответы, сданные на другой уровень этой игры",
    "jobs": "Число потоков (все ядра); на результат не влияет",
    "port": "Порт сайта (PORT или 8000); 0 — любой свободный",
    "json": "Вывести результат в JSON",
    "csv": "Вывести таблицу в CSV",
    "lang": "Язык сообщений (по локали)",
    "help": "Показать эту справку",
    "version": "Показать версию",
  },
};

export const cliHelp: Bilingual<typeof en> = { en, ru };
