import { type Bilingual, countEn, countRu } from "../../../platform/language.ts";

const en = {
  title: "Library",
  intro: "Your bots and programs, saved on this device as you type.",
  importFiles: "Import files",
  paste: "Paste",
  pasteLabel: "A program, a link, a chat with links in it, or a backup",
  add: "Add to the library",
  dropHere: "Drop files to import them",
  game: "Game",
  allGames: "All",
  programs: "Bots and programs",
  empty: "Nothing here yet",
  emptyHint:
    "Change any bot or program and it appears here by itself. You can also drop or paste files and links anywhere on this page.",
  actionsFor: (name: string) => `More actions for “${name}”`,
  rename: "Rename",
  remove: "Delete",
  removed: (name: string) => `“${name}” is in the bin.`,
  undo: "Undo",
  added: (count: number) => `Added ${countEn(count, "program")}.`,
  known: (count: number) => `Already in the library: ${count}.`,
  backupRestored:
    "The backup is restored, with its progress and settings. Nothing was overwritten.",
  watchBattle: (names: string) => `Watch the battle: ${names}`,
  isLevel: (title: string) => `“${title}” is a level.`,
  openLevel: "Open the level",
  isHill: (name: string): string => name ? `“${name}” is a tournament.` : "This is a tournament.",
  openHill: "Open the tournament",
  whichGame: (name: string) =>
    `“${name}” does not look like a finished program. Which game is it for?`,
  dismiss: "Dismiss",
  importing: "Adding to the library…",
  stop: "Stop",
  stopped:
    "Stopped. The programs that were already added stay in the library. To add the rest, import the same files again: nothing is added twice.",
  collecting: "Making the backup…",
  backup: "Backup",
  backupHint:
    "A backup is one file with all your programs, their earlier revisions, the levels you have passed and your settings. Restoring it only adds what is missing. Everything that you already have stays.",
  restoreBackup: "Restore a backup",
  persistent: "The browser has agreed to keep your library until you clear it yourself.",
  notPersistent:
    "This browser may clear your library when space runs low, and Safari clears it after seven days without a visit. Download a backup now and then.",
  bin: (count: number) => `Bin (${count})`,
  bringBack: "Bring back",
  emptyBin: "Empty the bin",
  emptyBinWarning: (count: number) =>
    `This deletes ${countEn(count, "program")} for good, with every revision.`,
  cancel: "Cancel",
  setAside: (count: number) => `Set aside (${count})`,
  setAsideHint:
    "Poligon could not read this saved data. It may be damaged, or come from a newer version of Poligon. Or it was slow to open, and you started again in the meantime. It has not been deleted, and it goes into every backup.",
  downloadSetAside: "Download them",
  app: "The app",
  offline: {
    ready: "Every page, editor and example works without a connection.",
    preparing: "Poligon is not saved for offline use yet. That takes a few moments online.",
    unsupported: "Working offline needs an HTTPS address and a browser window that is not private.",
  },
  install: "Install Poligon",
  installHint:
    "On an iPhone or iPad, tap Share in Safari, then “Add to Home Screen”. The app starts with an empty library. To move your programs, download a backup here and restore it in the app.",
};

const ru: typeof en = {
  title: "Библиотека",
  intro: "Ваши боты и программы. Каждая правка сразу сохраняется на этом устройстве.",
  importFiles: "Добавить файлы",
  paste: "Вставить",
  pasteLabel: "Программа, ссылка, переписка со ссылками или резервная копия",
  add: "Добавить в библиотеку",
  dropHere: "Отпустите файлы, чтобы добавить их",
  game: "Игра",
  allGames: "Все",
  programs: "Боты и программы",
  empty: "Пока пусто",
  emptyHint:
    "Измените любого бота или программу — и они сами появятся здесь. А ещё на эту страницу можно перетащить файлы или вставить ссылку.",
  actionsFor: (name) => `Другие действия: «${name}»`,
  rename: "Переименовать",
  remove: "Удалить",
  removed: (name) => `«${name}» в корзине.`,
  undo: "Отменить",
  added: (count) => `Добавлено: ${countRu(count, "программа", "программы", "программ")}.`,
  known: (count) => `Уже было в библиотеке: ${count}.`,
  backupRestored:
    "Программы, пройденные уровни и настройки восстановлены из копии. Всё, что у вас было, осталось на месте.",
  watchBattle: (names) => `Смотреть бой: ${names}`,
  isLevel: (title) => `«${title}» — это уровень.`,
  openLevel: "Открыть уровень",
  isHill: (name) => name ? `«${name}» — это турнир.` : "Это турнир.",
  openHill: "Открыть турнир",
  whichGame: (name) => `Текст «${name}» не похож на готовую программу. Для какой он игры?`,
  dismiss: "Скрыть",
  importing: "Добавляем в библиотеку…",
  stop: "Остановить",
  stopped:
    "Остановлено. Уже добавленные программы остались в библиотеке. Чтобы добавить остальные, выберите те же файлы ещё раз: повторов не будет.",
  collecting: "Готовим резервную копию…",
  backup: "Резервная копия",
  backupHint:
    "Это один файл, в котором есть все ваши программы, их прежние версии, пройденные уровни и настройки. При восстановлении добавится только то, чего не хватает. Всё, что у вас уже есть, останется.",
  restoreBackup: "Восстановить из копии",
  persistent: "Браузер обещал хранить библиотеку, пока вы сами её не сотрёте.",
  notPersistent:
    "Браузер может стереть библиотеку, если кончится место, а Safari стирает её, если не заходить семь дней. Время от времени скачивайте копию.",
  bin: (count) => `Корзина (${count})`,
  bringBack: "Вернуть",
  emptyBin: "Очистить корзину",
  emptyBinWarning: (count) =>
    `Вы навсегда удалите ${
      countRu(count, "программу", "программы", "программ")
    } со всеми версиями.`,
  cancel: "Отмена",
  setAside: (count) => `Отложенные записи (${count})`,
  setAsideHint:
    "Эти сохранённые данные Полигон не смог прочитать. Возможно, они повреждены или записаны более новой версией Полигона. А может быть, они долго не открывались, и вы начали заново. Данные не удалены и попадают в каждую резервную копию.",
  downloadSetAside: "Скачать записи",
  app: "Приложение",
  offline: {
    ready: "Все страницы, редакторы и примеры работают без сети.",
    preparing: "Полигон ещё не сохранён для работы без сети. Нужно немного побыть онлайн.",
    unsupported: "Для работы без сети нужен адрес с HTTPS и обычное, не приватное окно браузера.",
  },
  install: "Установить Полигон",
  installHint:
    "На iPhone и iPad нажмите в Safari «Поделиться», затем «На экран „Домой“». Библиотека в приложении будет пустой. Чтобы перенести программы, скачайте здесь резервную копию и восстановите её в приложении.",
};

export const libraryPageStrings: Bilingual<typeof en> = { en, ru };
