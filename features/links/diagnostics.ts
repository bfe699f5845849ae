import type { Wording } from "../../platform/wording.ts";

/** Links, program files and backups. */
export const libraryWording: Wording = {
  "link.missing": {
    en: () => "There is no Poligon link here. Our links have “#pg1.” in the middle.",
    ru: () => "Здесь нет ссылки Полигона. В середине наших ссылок есть «#pg1.».",
  },
  "link.cut-off": {
    en: () => "The link is cut off: its end is missing. Copy all of it, or ask for a file.",
    ru: () => "Ссылка обрезана: у неё нет конца. Скопируйте её целиком или попросите файл.",
  },
  "link.damaged": {
    en: () => "The link is damaged: it changed on the way. Ask for it again, or for a file.",
    ru: () =>
      "Ссылка повреждена: по дороге она изменилась. Попросите прислать её ещё раз или прислать файл.",
  },
  "link.newer": {
    en: () =>
      "The link comes from a newer version of Poligon. Reload the page to update, and open it again.",
    ru: () =>
      "Ссылка создана в более новой версии Полигона. Обновите страницу и откройте её снова.",
  },
  "link.level": {
    en: () => "This link holds a level, not a program. Open it to play the level.",
    ru: () => "В этой ссылке уровень, а не программа. Откройте её, чтобы пройти уровень.",
  },
  "link.hill": {
    en: () => "This link holds a tournament, not a program. Open it to see the table.",
    ru: () => "В этой ссылке турнир, а не программа. Откройте её, чтобы увидеть таблицу.",
  },
  "link.too-large": {
    en: ({ mebibytes }) =>
      `The link is too large: unpacked, it is past the limit of ${mebibytes} MiB.`,
    ru: ({ mebibytes }) =>
      `Ссылка слишком велика: после распаковки она больше предела в ${mebibytes} МиБ.`,
  },
  "file.unknown-game": {
    en: ({ endings }) =>
      `The file's name does not say which game it is for. Known endings: ${endings}.`,
    ru: ({ endings }) =>
      `По имени файла не понять, для какой он игры. Известные расширения: ${endings}.`,
  },
  "file.not-text": {
    en: () =>
      "This file is not text, so it cannot be a program. " +
      "If another app saved it, export the program from there as text.",
    ru: () =>
      "Это не текстовый файл, прочитать из него программу нельзя. " +
      "Если он из другого приложения, сохраните там программу как текст.",
  },
  "file.unreadable": {
    en: () => "The file could not be read. It may be a folder, or it may have been moved.",
    ru: () => "Файл не удалось прочитать. Возможно, это папка или его переместили.",
  },
  "file.empty": {
    en: () => "There is nothing in it.",
    ru: () => "Внутри ничего нет.",
  },
  "file.level": {
    en: () => "This file holds a level, not a program. The library opens it.",
    ru: () => "В этом файле уровень, а не программа. Открыть его можно в библиотеке.",
  },
  "file.hill": {
    en: () => "This file holds a tournament, not a program. Open it on the tournament page.",
    ru: () => "В этом файле турнир, а не программа. Откройте его на странице турнира.",
  },
  "file.other-game": {
    en: () => "This is for another game.",
    ru: () => "Это для другой игры.",
  },
  "backup.not-a-backup": {
    en: () => "This file is not a Poligon backup.",
    ru: () => "Этот файл — не резервная копия Полигона.",
  },
  "backup.damaged": {
    en: () => "The backup is damaged or cut off.",
    ru: () => "Резервная копия повреждена или обрезана.",
  },
  "backup.set-aside": {
    en: ({ count }) => `Programs that could not be read and were set aside: ${count}.`,
    ru: ({ count }) => `Часть программ не удалось прочитать, они отложены. Всего таких: ${count}.`,
  },
  "backup.blocked": {
    en: () => "Your saved work is not opening yet. Restore the backup when it is back.",
    ru: () =>
      "Сохранённая работа пока не открывается. Дождитесь, когда она откроется, и восстановите копию.",
  },
  "backup.newer": {
    en: () =>
      "The backup comes from a newer version of Poligon. Reload the page to update, and try again.",
    ru: () =>
      "Резервная копия создана в более новой версии Полигона. Обновите страницу и повторите.",
  },
};
