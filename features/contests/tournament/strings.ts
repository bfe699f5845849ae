import { type Bilingual, countEn, countRu, formatNumber } from "../../../platform/language.ts";

const en = {
  question: "Whose bot is the best?",
  intro:
    "In a tournament every bot plays a match against every other. To enter your friends' bots, paste a chat with their links in it. The results are saved, so if you add a bot later, only its matches have to be played.",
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
  allPlayed: "Every match is played. If you add a bot, only its matches will be played.",
  needsBots: (count: number) => `Add at least ${count} bots to play.`,
  playedOf: (done: number, planned: number) =>
    `Played ${formatNumber(done, "en")} of ${countEn(planned, "round")}.`,
  waiting: (names: string) => `Waiting to play: ${names}.`,
  unverified:
    "These results came from a file or a link, and are unverified: someone could have changed them. Press Verify to play all the battles again and compare.",
  details: "Ratings, head to head and cycles",
  aboutSharing: "Whoever opens this gets the table, every bot's program and all the battles.",
  noLink: "This tournament is too large for a link.",
  sendFile: "Send a file instead. It can be opened on the tournament page.",
  leads: (names: string) => `First place: ${names}`,
  leadsSoFar: (names: string) => `Ahead so far: ${names}`,
  playing: "Playing…",
  updating: "Working out the table…",
  leftOut: "Left out:",
  rowsShown: "Rows",
  columnsShown: "Columns",
  tooMany: (limit: number) =>
    `No bots were added, because there would be too many. A tournament takes ${limit} at most.`,
  ratingNote:
    "A rating shows how strong a bot is. The average is 1500. A bot whose rating is 400 higher than its opponent's usually takes 10 points for every 1 that the opponent takes.",
  matrixKey: "A number in bold is so far from 50 that it is unlikely to be luck.",
  sides: ["Watch", "Against"],
  watch: "Open the battle",
  noCycles:
    "A cycle is when the first bot beats the second, the second beats the third, and the third beats the first. There are none here.",
  exportJson: "JSON, to open later",
  exportCsv: "CSV, for a spreadsheet",
  purpose: "Every bot plays every other, and you get a table of places.",
};

const ru: typeof en = {
  question: "Чей бот лучший?",
  intro:
    "В турнире каждый бот играет матч с каждым. Чтобы добавить ботов друзей, вставьте переписку с их ссылками. Результаты сохраняются: если потом добавить ещё одного бота, сыграть придётся только его матчи.",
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
  pasted: "Вставленный текст",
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
  allPlayed: "Все матчи сыграны. Если добавить бота, будут сыграны только его матчи.",
  needsBots: (count) => `Чтобы начать, нужно хотя бы ${count} бота.`,
  playedOf: (done, planned) =>
    `Сыграно раундов: ${formatNumber(done, "ru")} из ${formatNumber(planned, "ru")}.`,
  waiting: (names) => `Ждут своих матчей: ${names}.`,
  unverified:
    "Эти результаты взяты из файла или ссылки, и их могли изменить. Нажмите «Проверить», чтобы сыграть все бои заново и сравнить.",
  details: "Рейтинги, личные встречи и циклы",
  aboutSharing: "Получатель увидит таблицу, программы всех ботов и все бои.",
  noLink: "Этот турнир не помещается в ссылку.",
  sendFile: "Лучше отправьте файл: его можно открыть на странице турнира.",
  leads: (names) => `Первое место: ${names}`,
  leadsSoFar: (names) => `Пока впереди: ${names}`,
  playing: "Идёт турнир…",
  updating: "Считаем таблицу…",
  leftOut: "Не участвуют:",
  rowsShown: "Строки",
  columnsShown: "Столбцы",
  tooMany: (limit) =>
    `Боты не добавлены: их стало бы слишком много. В турнире может быть не больше ${limit} ботов.`,
  ratingNote:
    "Рейтинг показывает силу бота. Средний рейтинг — 1500. Если у бота он на 400 выше, чем у соперника, бот обычно набирает в 10 раз больше очков.",
  matrixKey: "Жирным выделены числа, которые так далеки от 50, что это вряд ли случайность.",
  sides: ["Посмотреть бота", "Против"],
  watch: "Открыть бой",
  noCycles:
    "Цикл — это когда первый бот сильнее второго, второй сильнее третьего, а третий сильнее первого. Здесь таких троек нет.",
  exportJson: "JSON, чтобы открыть потом",
  exportCsv: "CSV для таблиц",
  purpose: "Каждый бот играет с каждым, и получается турнирная таблица.",
};

export const tournamentStrings: Bilingual<typeof en> = { en, ru };
