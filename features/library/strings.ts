import type { Bilingual, Language } from "../../platform/language.ts";
import { tidyAuthor } from "../links/author.tsx";
import { authorOf } from "./records.ts";

const en = {
  by: (author: string) => `by ${author}`,
  basedOn: (author: string) => `original by ${author}`,
  name: "Name",
  saved: "Saved in your library",
  copy: "Not saved yet",
  inBin: "Deleted. Edit it or save it to bring it back",
  notSaved: "Not saved",
  waiting: "Waiting to be saved",
  save: "Save",
  open: "Open",
  actions: "More actions",
  duplicate: "Duplicate",
  importFile: "Import a file, a text or a link",
  exportFile: "Export as a file",
  toLibrary: "Go to the library",
  revisions: "Earlier revisions",
  noRevisions:
    "There are none yet. A revision is an earlier text of your program. One is saved when you open the program again, stop typing for two minutes, or delete a lot at once.",
  keepRevision: "Keep the present text as a revision",
  revisionKept: "Kept. It will be listed here after your next edit.",
  lineChanges: (added: number, removed: number) => `Lines changed since: +${added} −${removed}`,
  locked: "The snake is locked, so its cards are not shown.",
  restore: "Restore",
  restored: "Restored. The text that it replaced is now a revision.",
  fight: "Fight",
  showMore: "Show more",
  builtIn: "Built in",
  yours: "Your library",
  fromOutside: "File or link",
  nothingSaved: "Nothing here yet. Whatever you edit or save appears here.",
  search: "Search",
  nothingFound: "Nothing matches.",
  chooseFile: "Choose a file",
  pasteLabel: "Or paste a program or a link",
  usePasted: "Use this",
  pasted: "Pasted",
  whichOne: "Several programs were found. Choose one.",
  storage: {
    full: "This device's storage is full, so your latest changes may be lost when you leave.",
    unavailable:
      "This browser is not letting Poligon store data, so your changes may be lost when you leave.",
    blocked:
      "Your saved work is not opening yet. You can keep playing, and it will come back by itself. Closing other Poligon tabs may help.",
  },
  partialBackup:
    "Some of your saved work is not opening yet, so this backup may not have it. Download another backup when that work opens.",
  backupReminder:
    "This browser may erase your work. Safari does it after seven days without a visit.",
  downloadBackup: "Download a backup",
};

const ru: typeof en = {
  by: (author) => `автор: ${author}`,
  basedOn: (author) => `автор оригинала: ${author}`,
  name: "Имя",
  saved: "Сохранено в библиотеке",
  copy: "Ещё не сохранено",
  inBin: "Удалено. Измените или сохраните, чтобы вернуть",
  notSaved: "Не сохранено",
  waiting: "Ждёт сохранения",
  save: "Сохранить",
  open: "Открыть",
  actions: "Другие действия",
  duplicate: "Сделать копию",
  importFile: "Взять из файла, текста или ссылки",
  exportFile: "Скачать файлом",
  toLibrary: "Перейти в библиотеку",
  revisions: "Прежние версии",
  noRevisions:
    "Прежних версий пока нет. Версия сохраняется сама, когда вы снова открываете программу, две минуты ничего не печатаете или удаляете сразу много текста.",
  keepRevision: "Запомнить нынешний текст как версию",
  revisionKept: "Готово. Версия появится здесь после следующей правки.",
  lineChanges: (added, removed) => `Изменено строк: +${added} −${removed}`,
  locked: "Змея закрыта паролем, поэтому карточки не показаны.",
  restore: "Вернуть",
  restored: "Версия возвращена. Заменённый текст остался среди прежних версий.",
  fight: "Сразиться",
  showMore: "Показать ещё",
  builtIn: "Встроенные",
  yours: "Библиотека",
  fromOutside: "Файл или ссылка",
  nothingSaved: "Пока пусто. Здесь появится всё, что вы измените или сохраните.",
  search: "Поиск",
  nothingFound: "Ничего не найдено.",
  chooseFile: "Выбрать файл",
  pasteLabel: "Или вставьте программу либо ссылку",
  usePasted: "Взять",
  pasted: "Вставленный текст",
  whichOne: "Нашлось несколько программ. Выберите одну.",
  storage: {
    full:
      "На устройстве кончилось место: последние изменения могут пропасть, когда вы уйдёте со страницы.",
    unavailable:
      "Браузер не даёт Полигону хранить данные: изменения могут пропасть, когда вы уйдёте со страницы.",
    blocked:
      "Сохранённая работа пока не открывается. Можно играть дальше: она вернётся сама. Попробуйте закрыть другие вкладки Полигона.",
  },
  partialBackup:
    "Часть сохранённой работы пока не открывается, поэтому в этой копии её может не быть. Когда она откроется, скачайте копию ещё раз.",
  backupReminder:
    "Браузер может стереть вашу работу. Safari стирает её, если не заходить семь дней.",
  downloadBackup: "Скачать резервную копию",
};

export const libraryStrings: Bilingual<typeof en> = { en, ru };

/** Names the author of a program that came by link. It is empty for the player's own. */
export function credit(program: Parameters<typeof authorOf>[0], lang: Language): string {
  const { by, basedOn } = libraryStrings[lang];
  const author = tidyAuthor(program.author);
  return author && (authorOf(program) ? by : basedOn)(author);
}
