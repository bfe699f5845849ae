import { type Bilingual, countEn, countRu } from "../../../platform/language.ts";

const en = {
  question: "Whose bot is the best?",
  intro:
    "Every bot meets every other. Paste a chat with your friends' links in it, and each link " +
    "becomes an entrant. The table is kept, so a newcomer plays only its own matches.",
  play: "Play the tournament",
  playNew: "Play the new matches",
  name: "Tournament's name",
  nameExample: "Class cup",
  newHill: "New tournament",
  fromBuiltIn: "Start from a built-in hill",
  emptyHill: "Empty",
  emptyHillNote: "The present tournament is kept, and you can bring it back.",
  builtInHill: (name: string) => `Copy of the hill “${name}”`,
  earlierHill: "Bring back a tournament",
  opened: "Opened. Your earlier tournament is kept.",
  entrants: (count: number) => `Entrants: ${count}`,
  addMany: "Add from a chat or files",
  addLibrary: "All in my library",
  chooseFiles: "Files, or a saved tournament",
  pasteLabel: "Paste a chat with links in it",
  addPasted: "Add the bots",
  instead: "Instead of the present entrants",
  pasted: "Pasted",
  link: (number: number) => `Link ${number}`,
  added: (count: number) => count === 0 ? "No new bots." : `${countEn(count, "bot")} added.`,
  replaced: (count: number) =>
    count === 1
      ? "1 other by the same author was replaced."
      : `${count} others by the same authors were replaced.`,
  rename: (name: string) => `${name}: change the name or author`,
  nameAndAuthor: "Name and author",
  botName: "Bot's name",
  author: "Author",
  authorNote: "When this author sends a newer bot, it takes this one's place.",
  save: "Save",
  formerEntrant: "Bring back a bot",
  hadPlace: (rank: number) => `was in place ${rank}`,
  earlierEntrants: "Bring back the entrants",
  undo: "Undo",
  groupSize: "Bots in a match",
  roundsEach: "Rounds in each match",
  workload: (matches: number, rounds: number) =>
    `${countEn(matches, "match", "matches")}, ${countEn(rounds, "round")} in all.`,
  leftToPlay: (matches: number, rounds: number) =>
    `Left to play: ${countEn(matches, "match", "matches")}, ${countEn(rounds, "round")}.`,
  allPlayed: "Every match is played. Add a bot, and it will play only its own.",
  needsBots: (count: number) => `Add at least ${count} bots to play.`,
  playedOf: (done: number, planned: number) =>
    `Played ${done.toLocaleString("en")} of ${countEn(planned, "round")}.`,
  waiting: (names: string) => `Waiting to play: ${names}.`,
  unverified:
    "These results came from a file or a link, and are unverified. Verify plays them all again.",
  details: "Ratings, head to head and cycles",
  aboutSharing: "Whoever opens this gets the table, every bot's program and all the battles.",
  noLink: "This tournament is too large for a link.",
  sendFile: "A file arrives whole, and the tournament page opens it.",
  leads: (names: string) => `First place: ${names}`,
  leadsSoFar: (names: string) => `Ahead so far: ${names}`,
  playing: "Playing…",
  updating: "Working out the table…",
  leftOut: "Left out:",
  rowsShown: "Rows",
  columnsShown: "Columns",
  tooMany: (limit: number) =>
    `No bots were added, because there would be too many. A tournament takes ${limit} at most.`,
  ratingNote: "A bot rated 400 higher is expected to outscore the other ten to one.",
  matrixKey: "Bold figures are too far from 50 to be luck.",
  sides: ["Watch", "Against"],
  watch: "Open the battle",
  noCycles: "No three bots beat each other in a circle.",
  exportJson: "JSON, to open later",
  exportCsv: "CSV, for a spreadsheet",
};

const ru: typeof en = {
  question: "Чей бот лучший?",
  intro:
    "Каждый бот встречается с каждым. Вставьте переписку со ссылками друзей, и каждая ссылка " +
    "станет участником. Таблица сохраняется, поэтому новичок играет только свои матчи.",
  play: "Провести турнир",
  playNew: "Сыграть новые матчи",
  name: "Название турнира",
  nameExample: "Кубок класса",
  newHill: "Новый турнир",
  fromBuiltIn: "Начать со встроенной горки",
  emptyHill: "Пустой",
  emptyHillNote: "Нынешний турнир сохранится, его можно будет вернуть.",
  builtInHill: (name) => `Копия горки «${name}»`,
  earlierHill: "Вернуть турнир",
  opened: "Открыто. Ваш прежний турнир сохранён.",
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
  replaced: (count) => `Заменено ботов тех же авторов: ${count}.`,
  rename: (name) => `${name}: изменить имя или автора`,
  nameAndAuthor: "Имя и автор",
  botName: "Имя бота",
  author: "Автор",
  authorNote: "Когда этот автор пришлёт нового бота, тот заменит нынешнего.",
  save: "Сохранить",
  formerEntrant: "Вернуть бота",
  hadPlace: (rank) => `был на ${rank}-м месте`,
  earlierEntrants: "Вернуть участников",
  undo: "Вернуть",
  groupSize: "Ботов в матче",
  roundsEach: "Раундов в каждом матче",
  workload: (matches, rounds) =>
    `${countRu(matches, "матч", "матча", "матчей")}, всего ${
      countRu(rounds, "раунд", "раунда", "раундов")
    }.`,
  leftToPlay: (matches, rounds) =>
    `Осталось сыграть: ${countRu(matches, "матч", "матча", "матчей")}, ${
      countRu(rounds, "раунд", "раунда", "раундов")
    }.`,
  allPlayed: "Все матчи сыграны. Добавьте бота, и он сыграет только свои.",
  needsBots: (count) => `Чтобы начать, нужно хотя бы ${count} бота.`,
  playedOf: (done, planned) =>
    `Сыграно раундов: ${done.toLocaleString("ru")} из ${planned.toLocaleString("ru")}.`,
  waiting: (names) => `Ждут своих матчей: ${names}.`,
  unverified: "Эти результаты пришли из файла или по ссылке и ещё не проверены. " +
    "Кнопка «Проверить» сыграет все бои заново.",
  details: "Рейтинги, личные встречи и циклы",
  aboutSharing: "Получатель увидит таблицу, программы всех ботов и все бои.",
  noLink: "Этот турнир не помещается в ссылку.",
  sendFile: "Файл дойдёт целиком, открыть его можно на странице турнира.",
  leads: (names) => `Первое место: ${names}`,
  leadsSoFar: (names) => `Пока впереди: ${names}`,
  playing: "Идёт турнир…",
  updating: "Считаем таблицу…",
  leftOut: "Не участвуют:",
  rowsShown: "Строки",
  columnsShown: "Столбцы",
  tooMany: (limit) =>
    `Боты не добавлены: их стало бы слишком много. В турнире может быть не больше ${limit} ботов.`,
  ratingNote: "Бот с рейтингом на 400 выше набирает примерно вдесятеро больше очков, чем соперник.",
  matrixKey: "Жирным выделено то, что не объяснить случайностью.",
  sides: ["Посмотреть бота", "Против"],
  watch: "Открыть бой",
  noCycles: "Нет трёх ботов, которые побеждают друг друга по кругу.",
  exportJson: "JSON, чтобы открыть потом",
  exportCsv: "CSV для таблиц",
};

export const tournamentStrings: Bilingual<typeof en> = { en, ru };
