import type { Bilingual } from "../platform/language.ts";

const en = {
  severities: { error: "error", warning: "warning", note: "note" },
  seeHelp: (command: string) => `See “${command} --help”.`,
  unknownCommand: (name: string) => `There is no command “${name}”.`,
  unknownFlag: (flag: string) => `This command has no flag ${flag}.`,
  needsValue: (flag: string) => `${flag} needs a value.`,
  takesNoValue: (flag: string) => `${flag} takes no value.`,
  badValue: (flag: string, expected: string, found: string) =>
    `${flag} must be ${expected}, not “${found}”.`,
  notForGame: (flag: string, game: string) => `${flag} does not apply to ${game}.`,
  flagsClash: (first: string, second: string) => `${first} and ${second} cannot go together.`,
  needsFile: "Name a file, or “-” for standard input.",
  needsBase: "Give the site's address, such as --base https://example.org/poligon.",
  needsStart: "Name a bot to start from, or give --game to start from nothing.",
  botCount: (least: number, most: number, found: number) =>
    `This takes ${least} to ${most} bots, and was given ${found}.`,
  mixedGames: (first: string, second: string) => `${first} and ${second} are for different games.`,
  notABattleGame: "Calculator programs do not fight. This takes AutoWar bots or snakes.",
  notABattleLink: "This link holds one program, not a battle.",
  useGameFlag: "Give --game to say.",
  scenarioNote: (scenario: number, note: string) => `Scenario ${scenario}: note: ${note}`,
  noScenarios: "There is no scenario in it.",
  noBuiltIn: (ids: string) => `There is no such built-in bot. There are: ${ids}.`,
  ambiguousBuiltIn: "Both games have a built-in bot of this name. Give --game to say which.",
  noSuchPart: (part: number) => `--lock: the bot has no card, or line of commands, number ${part}.`,
  fileProblems: {
    ENOENT: "There is no such file or folder.",
    EISDIR: "This is a folder, not a file.",
    EACCES: "Permission is denied.",
    ENOSPC: "The disk is full.",
  } as Record<string, string>,
  nameNotUtf8: "The file's name is not in UTF-8, so it cannot be opened. Rename it.",
  fileLeftOut: "The file is left out.",
  printedInstead: "The result is printed here instead.",
  longLink: (length: number, limit: number) =>
    `The link has ${length} characters, and some chats take only ${limit}. ` +
    "Try --strip, which leaves out the comments, or send the file.",
  hill: {
    author: "Author",
    step: "Against the next",
    newcomer: "new",
    unknown: (id: string, ids: string) =>
      `There is no hill or file “${id}”. The hills are: ${ids}.`,
    otherGame: (source: string, game: string) => `${source}: This hill is for ${game}.`,
  },
  seed: (seed: number) => `seed ${seed}`,
  worstLoss: (name: string, round: number, seed: number) =>
    `Worst loss of ${name}: round ${round}, seed ${seed}.`,
  against: (name: string, opponents: string[]) => `${name} against ${opponents.join(", ")}`,
  example: (round: number, seed: number, tick: number) =>
    `Example: round ${round}, seed ${seed}, tick ${tick}.`,
  moreRounds: "More --rounds, or --until-sure, may settle it.",
  stopping: "Stopped. Pruning and testing the best so far; Ctrl-C again skips that.",
  serving: (url: string) => `Poligon is at ${url}`,
  noSite: "There is no site in dist/ yet. Run `deno task build` first.",
  portTaken: (port: number) => `Port ${port} is taken or forbidden. Set PORT to another one.`,
};

const ru: typeof en = {
  severities: { error: "ошибка", warning: "предупреждение", note: "примечание" },
  seeHelp: (command) => `Справка: «${command} --help».`,
  unknownCommand: (name) => `Команды «${name}» нет.`,
  unknownFlag: (flag) => `У этой команды нет параметра ${flag}.`,
  needsValue: (flag) => `Параметру ${flag} нужно значение.`,
  takesNoValue: (flag) => `Параметр ${flag} пишется без значения.`,
  badValue: (flag, expected, found) => `Для ${flag} нужно ${expected}, а указано «${found}».`,
  notForGame: (flag, game) => `Параметр ${flag} не относится к игре ${game}.`,
  flagsClash: (first, second) => `Нельзя указать сразу ${first} и ${second}.`,
  needsFile: "Укажите файл или «-» для стандартного ввода.",
  needsBase: "Укажите адрес сайта, например --base https://example.org/poligon.",
  needsStart: "Укажите исходного бота или --game, чтобы начать с нуля.",
  botCount: (least, most, found) => `Нужно от ${least} до ${most} ботов, а указано ${found}.`,
  mixedGames: (first, second) => `${first} и ${second} написаны для разных игр.`,
  notABattleGame: "Программы калькулятора не сражаются. Нужны боты AutoWar или змеи.",
  notABattleLink: "В этой ссылке одна программа, а не бой.",
  useGameFlag: "Укажите игру параметром --game.",
  scenarioNote: (scenario, note) => `Сценарий ${scenario}: примечание: ${note}`,
  noScenarios: "Здесь нет ни одного сценария.",
  noBuiltIn: (ids) => `Такого встроенного бота нет. Есть такие: ${ids}.`,
  ambiguousBuiltIn: "Встроенный бот с таким именем есть в обеих играх. Укажите --game.",
  noSuchPart: (part) => `--lock: у бота нет карточки или строки команд с номером ${part}.`,
  fileProblems: {
    ENOENT: "Нет такого файла или папки.",
    EISDIR: "Это папка, а не файл.",
    EACCES: "Нет доступа.",
    ENOSPC: "На диске нет места.",
  },
  nameNotUtf8: "Имя файла записано не в UTF-8, и открыть его нельзя. Переименуйте файл.",
  fileLeftOut: "Файл пропущен.",
  printedInstead: "Поэтому результат выведен здесь.",
  longLink: (length, limit) =>
    `Длина ссылки — ${length}, а некоторые чаты принимают не больше ${limit} знаков. ` +
    "Уберите комментарии параметром --strip или отправьте файл.",
  hill: {
    author: "Автор",
    step: "Против следующего",
    newcomer: "новый",
    unknown: (id, ids) => `Нет ни горки, ни файла «${id}». Горки: ${ids}.`,
    otherGame: (source, game) => `${source}: Эта горка — для игры ${game}.`,
  },
  seed: (seed) => `зерно ${seed}`,
  worstLoss: (name, round, seed) => `Худшее поражение бота ${name}: раунд ${round}, зерно ${seed}.`,
  against: (name, opponents) =>
    `${name} (${opponents.length > 1 ? "соперники" : "соперник"} — ${opponents.join(", ")})`,
  example: (round, seed, tick) => `Пример: раунд ${round}, зерно ${seed}, такт ${tick}.`,
  moreRounds: "Увеличьте --rounds или добавьте --until-sure.",
  stopping: "Остановлено. Лучший бот упрощается и проверяется; ещё раз Ctrl-C — пропустить.",
  serving: (url) => `Полигон работает по адресу ${url}`,
  noSite: "В dist/ ещё нет сайта. Сначала выполните `deno task build`.",
  portTaken: (port) => `Порт ${port} занят или недоступен. Укажите другой в PORT.`,
};

export const cliStrings: Bilingual<typeof en> = { en, ru };
