import { type Bilingual, countEn, countRu, formatNumber } from "../../platform/language.ts";

const en = {
  share: "Share",
  what: "What to share",
  thisBattle: "This battle",
  aboutBattle: (tick: number) =>
    `This link opens the same battle at tick ${formatNumber(tick, "en")}, on any device.`,
  yourName: "Your name",
  askName: "The link will say who it is from. You can leave this empty.",
  from: (author: string) => `From: ${author}`,
  noName: "The link does not have your name.",
  changeName: "Change the name",
  addName: "Add my name",
  othersProgram: (author: string) => `The link names its author: ${author}.`,
  link: "Link",
  length: (length: number) =>
    `${countEn(length, "character")}. Everything is in the link itself: nothing is uploaded.`,
  tooLong: (limit: number) =>
    `Some chats cut a message off at ${countEn(limit, "character")}, and this link is longer.`,
  sendFile: "Send a file instead. It can be opened in the Library.",
  withoutComments: "Without comments",
  copy: "Copy the link",
  copied: "The link is copied.",
  copyYourself: "The browser would not copy it. The link is selected: copy it from there.",
  sendTo: "Send to…",
  qrCode: "QR code",
  qrTooLong: "This link is too long for a QR code.",
  asFile: "As a file",
  cannotOpen: "This link cannot be opened.",
  dismiss: "Dismiss",
  openLink: "Open a link",
  openLinkHint:
    "On an iPhone or iPad, links open in Safari, which does not share your library with the installed app. Copy the link and paste it here.",
  open: "Open",
};

const ru: typeof en = {
  share: "Поделиться",
  what: "Чем поделиться",
  thisBattle: "Весь бой",
  aboutBattle: (tick) =>
    `На любом устройстве ссылка откроет этот же бой на такте ${formatNumber(tick, "ru")}.`,
  yourName: "Ваше имя",
  askName: "Получатель увидит, от кого ссылка. Имя можно не писать.",
  from: (author) => `От кого: ${author}`,
  noName: "В ссылке нет вашего имени.",
  changeName: "Изменить имя",
  addName: "Добавить имя",
  othersProgram: (author) => `В ссылке указан автор: ${author}.`,
  link: "Ссылка",
  length: (length) =>
    `${
      countRu(length, "знак", "знака", "знаков")
    }. Всё записано в самой ссылке и никуда не загружается.`,
  tooLong: (limit) =>
    `Некоторые чаты обрезают сообщение после ${
      formatNumber(limit, "ru")
    } знаков, а эта ссылка длиннее.`,
  sendFile: "Лучше отправьте файл. Его можно открыть в библиотеке.",
  withoutComments: "Без комментариев",
  copy: "Копировать ссылку",
  copied: "Ссылка скопирована.",
  copyYourself: "Браузер не дал скопировать. Ссылка выделена — скопируйте её сами.",
  sendTo: "Отправить…",
  qrCode: "QR-код",
  qrTooLong: "Для QR-кода эта ссылка слишком длинная.",
  asFile: "Файлом",
  cannotOpen: "Не удалось открыть ссылку.",
  dismiss: "Скрыть",
  openLink: "Открыть ссылку",
  openLinkHint:
    "На iPhone и iPad ссылки открываются в Safari, а у него и у установленного приложения разные библиотеки. Скопируйте ссылку и вставьте её сюда.",
  open: "Открыть",
};

export const linkStrings: Bilingual<typeof en> = { en, ru };
