import { type Bilingual, countEn, countRu } from "../../platform/language.ts";

const en = {
  homework: "Homework",
  opening: "Opening…",
  aboutOpening: "Paste the link that your teacher sent, or open the level's file.",
  levelLink: "The level's link",
  open: "Open",
  openLevelFile: "Open a level's file",
  openedBefore: "Opened before",
  forTeachers: "For teachers: set and mark homework",

  handIn: "Hand in",
  needName: "Type your name, so that your teacher knows whose work this is.",
  aboutHandIn: "Send this link to your teacher. If you change the program, send a new one.",
  sendAnswerFile: "Send it as a file instead.",
  checking: "Checking your program…",
  willPass: (stars: number, all: number) => `Your program passes. Stars: ${stars} of ${all}.`,
  willFail: "Your program does not pass yet, but you can still hand it in.",

  aboutLevelLink:
    "Send this link to your pupils. They solve it, press “Hand in” and send a link back.",
  sendLevelFile: "Send it as a file instead. Pupils can open the file in the Library.",
  tryIt: "Try it",

  howTitle: "How to set homework",
  howSteps: [
    "Choose one of our levels, or make your own.",
    "Hand it out as a link, a QR code or a file. Each pupil solves it, presses “Hand in” and sends you a link.",
    "Paste the chat with their links under “Answers”. The site runs every program and gives you a table of marks.",
  ],
  privacy: "Nobody needs an account, and the chat stays on this device.",
  guide: "Read the teacher's guide",

  level: "Level",
  aboutNoLevel: "Choose a level to hand out. To mark answers, just paste the chat below.",
  chooseLevel: "Choose a level",
  anotherLevel: "Another level",
  handOut: "Hand out",
  fromCampaign: "From the campaign",
  takeLevel: "Take this level",
  sharedBefore: "Handed out before",
  otherLevels: "Other levels in this chat",
  trialsToPass: (needed: number, all: number) =>
    needed < all ? `${needed} of ${countEn(all, "trial")} to pass` : countEn(all, "trial"),
  cap: (size: string) => `limit: ${size}`,
  starFor: (figure: string) => `a star for ${figure}`,

  answers: "Answers",
  pasteChat: "Paste the whole chat. Only its links are read.",
  addFiles: "Add files",
  startOver: "Clear all",
  earlierMarking: "Bring back what was here",
  describeMarking: (title: string | undefined, length: number) =>
    [title, length > 0 && `a chat of ${countEn(length, "character")}`].filter(Boolean).join(", "),
  needLevel: (count: number) =>
    `Answers found: ${count}. The level's link is not in this chat, so choose the level.`,
  noAnswers: "There are no answers in this text. A pupil's link has “#pg1.” in the middle.",

  marks: "Marks",
  markedSoFar: (done: number, all: number) => `Marked: ${done} of ${all}`,
  cancel: "Cancel",
  goOn: "Go on",
  replay: "Replay",
  starCount: (stars: number, all: number) => `Stars: ${stars} of ${all}`,
  leftOut: (count: number) => `Links left out: ${count}`,
  anyLevel: "Mark the answers to other levels too",
};

const ru: typeof en = {
  homework: "Домашнее задание",
  opening: "Открываем…",
  aboutOpening: "Вставьте ссылку от учителя или откройте файл с уровнем.",
  levelLink: "Ссылка на уровень",
  open: "Открыть",
  openLevelFile: "Открыть файл с уровнем",
  openedBefore: "Вы уже открывали",
  forTeachers: "Учителю: как задать и проверить",

  handIn: "Сдать",
  needName: "Напишите имя и фамилию, чтобы учитель знал, чья это работа.",
  aboutHandIn: "Отправьте эту ссылку учителю. Если измените программу, отправьте новую.",
  sendAnswerFile: "Лучше отправьте её файлом.",
  checking: "Проверяем вашу программу…",
  willPass: (stars, all) => `Программа проходит уровень. Звёзд: ${stars}\u00A0из\u00A0${all}.`,
  willFail: "Программа пока не проходит уровень, но сдать её можно и так.",

  aboutLevelLink:
    "Отправьте эту ссылку ученикам. Они решат уровень, нажмут «Сдать» и пришлют ссылку.",
  sendLevelFile: "Лучше отправьте файл: его можно открыть в библиотеке.",
  tryIt: "Попробовать",

  howTitle: "Как задать домашнее задание",
  howSteps: [
    "Выберите готовый уровень или создайте свой.",
    "Раздайте его ссылкой, QR-кодом или файлом. Ученик решает уровень, нажимает «Сдать» и присылает вам ссылку.",
    "Вставьте чат с этими ссылками в поле «Ответы». Сайт запустит каждую программу и покажет результаты.",
  ],
  privacy: "Регистрация никому не нужна, а чат остаётся на этом устройстве.",
  guide: "Руководство для учителя",

  level: "Уровень",
  aboutNoLevel:
    "Выберите уровень, чтобы раздать его. А для проверки ответов просто вставьте чат ниже.",
  chooseLevel: "Выбрать уровень",
  anotherLevel: "Другой уровень",
  handOut: "Раздать",
  fromCampaign: "Из кампании",
  takeLevel: "Взять этот уровень",
  sharedBefore: "Вы уже раздавали",
  otherLevels: "Другие уровни в этом чате",
  trialsToPass: (needed, all) =>
    countRu(all, "испытание", "испытания", "испытаний") +
    (needed < all ? `, нужно пройти ${needed}` : ""),
  cap: (size) => `предел: ${size}`,
  starFor: (figure) => `на звезду: ${figure}`,

  answers: "Ответы",
  pasteChat: "Вставьте весь чат. Из него берутся только ссылки.",
  addFiles: "Добавить файлы",
  startOver: "Очистить всё",
  earlierMarking: "Вернуть то, что было",
  describeMarking: (title, length) =>
    [title, length > 0 && `чат: ${countRu(length, "знак", "знака", "знаков")}`].filter(Boolean)
      .join(", "),
  needLevel: (count) => `Найдено ответов: ${count}. Ссылки на уровень в чате нет — выберите его.`,
  noAnswers: "В этом тексте нет ответов. В середине ссылки от ученика должно быть «#pg1.».",

  marks: "Результаты",
  markedSoFar: (done, all) => `Проверено: ${done} из ${all}`,
  cancel: "Отмена",
  goOn: "Продолжить",
  replay: "Посмотреть",
  starCount: (stars, all) => `Звёзд: ${stars} из ${all}`,
  leftOut: (count) => `Пропущено ссылок: ${count}`,
  anyLevel: "Проверять и ответы на другие уровни",
};

export const homeworkStrings: Bilingual<typeof en> = { en, ru };
