import { type Bilingual, countEn, countRu } from "../../../platform/language.ts";

const en = {
  question: "Whose bot is the best?",
  intro:
    "Every bot meets every other. Paste a chat with your friends' links in it, and each link " +
    "becomes an entrant. You get ratings, a head-to-head table, and any cycles in which A beats B, " +
    "B beats C and C beats A.",
  play: "Play the tournament",
  entrants: (count: number) => `Entrants: ${count}`,
  addMany: "Add from a chat or files",
  addLibrary: "All in my library",
  chooseFiles: "Files, or an exported tournament",
  pasteLabel: "Paste a chat with links in it",
  addPasted: "Add the bots",
  instead: "Instead of the present entrants",
  pasted: "Pasted",
  link: (number: number) => `Link ${number}`,
  added: (count: number) => count === 0 ? "No new bots." : `${countEn(count, "bot")} added.`,
  adopted: "The tournament's bots and settings are in place.",
  earlierEntrants: "Bring back the entrants",
  undo: "Undo",
  groupSize: "Bots in a match",
  roundsEach: "Rounds in each match",
  workload: (matches: number, rounds: number) =>
    `${countEn(matches, "match", "matches")}, ${countEn(rounds, "round")} in all.`,
  standings: "Standings",
  place: "Place",
  leads: (names: string) => `First place: ${names}`,
  ledWhenStopped: (names: string) => `Ahead when stopped: ${names}`,
  playing: "Playing…",
  ratingNote: "A bot rated 400 higher is expected to outscore the other ten to one.",
  matrixKey: "Bold figures are too far from 50 to be luck.",
  sides: ["Watch", "Against"],
  watch: "Open the battle",
  noCycles: "No three bots beat each other in a circle.",
  exportJson: "JSON, to play it again",
  exportCsv: "CSV, for a spreadsheet",
};

const ru: typeof en = {
  question: "Чей бот лучший?",
  intro:
    "Каждый бот встречается с каждым. Вставьте переписку со ссылками друзей, и каждая ссылка " +
    "станет участником. Вы получите рейтинги, таблицу личных встреч и циклы, в которых А сильнее Б, " +
    "Б сильнее В, а В сильнее А.",
  play: "Провести турнир",
  entrants: (count) => `Участников: ${count}`,
  addMany: "Добавить из чата или файлов",
  addLibrary: "Вся моя библиотека",
  chooseFiles: "Файлы или сохранённый турнир",
  pasteLabel: "Вставьте переписку со ссылками",
  addPasted: "Добавить ботов",
  instead: "Вместо нынешних участников",
  pasted: "Вставленный",
  link: (number) => `Ссылка ${number}`,
  added: (count) => count === 0 ? "Новых ботов нет." : `Добавлено ботов: ${count}.`,
  adopted: "Боты и настройки турнира загружены.",
  earlierEntrants: "Вернуть участников",
  undo: "Вернуть",
  groupSize: "Ботов в матче",
  roundsEach: "Раундов в каждом матче",
  workload: (matches, rounds) =>
    `${countRu(matches, "матч", "матча", "матчей")}, всего ${
      countRu(rounds, "раунд", "раунда", "раундов")
    }.`,
  standings: "Турнирная таблица",
  place: "Место",
  leads: (names) => `Первое место: ${names}`,
  ledWhenStopped: (names) => `Впереди на момент остановки: ${names}`,
  playing: "Идёт турнир…",
  ratingNote: "Бот с рейтингом на 400 выше набирает примерно вдесятеро больше очков, чем соперник.",
  matrixKey: "Жирным выделено то, что не объяснить случайностью.",
  sides: ["Посмотреть бота", "Против"],
  watch: "Открыть бой",
  noCycles: "Нет трёх ботов, которые побеждают друг друга по кругу.",
  exportJson: "JSON, чтобы повторить",
  exportCsv: "CSV для таблиц",
};

export const tournamentStrings: Bilingual<typeof en> = { en, ru };
