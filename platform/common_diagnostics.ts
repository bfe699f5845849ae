import type { Wording } from "./wording.ts";

export const commonWording: Wording = {
  "limit.program-size": {
    en: ({ kibibytes }) => `The program's text is longer than the limit of ${kibibytes} KiB.`,
    ru: ({ kibibytes }) => `Текст программы длиннее предела в ${kibibytes} КиБ.`,
  },
  "limit.file-size": {
    en: ({ mebibytes }) => `The file is larger than the limit of ${mebibytes} MiB.`,
    ru: ({ mebibytes }) => `Файл больше предела в ${mebibytes} МиБ.`,
  },
  "shape.not-json": {
    en: ({ reason }) => `This is not JSON (${reason}).`,
    ru: ({ reason }) => `Это не JSON (${reason}).`,
  },
  "shape.not-an-object": {
    en: ({ found }) => `Expected a JSON object, but found ${found}.`,
    ru: ({ found }) => `Ожидался объект JSON, а получено ${found}.`,
  },
  "shape.missing": {
    en: ({ field }) => `The field “${field}” is missing.`,
    ru: ({ field }) => `Нет поля «${field}».`,
  },
  "shape.unknown-field": {
    en: ({ field }) => `There is no such field as “${field}”.`,
    ru: ({ field }) => `Поля «${field}» не бывает.`,
  },
  "shape.wrong-value": {
    en: ({ field, expected, found }) => `“${field}” must be ${expected}, but is ${found}.`,
    ru: ({ field, expected, found }) => `В поле «${field}» нужно ${expected}, а указано ${found}.`,
  },
  "shape.wrong-length": {
    en: ({ field, expected, found }) => `“${field}” must have ${expected} items, but has ${found}.`,
    ru: ({ field, expected, found }) =>
      `Число элементов в поле «${field}» должно быть ${expected}, а их ${found}.`,
  },
  "engine.failed": {
    en: ({ reason }) =>
      `The game stopped working (${reason}). Reload the page. Your work is saved.`,
    ru: ({ reason }) =>
      `Игра перестала работать (${reason}). Обновите страницу. Ваша работа сохранена.`,
  },
  "scenario.bad-program": {
    en: ({ number, line, column }) => `Program ${number}, line ${line}, column ${column}:`,
    ru: ({ number, line, column }) => `Программа ${number}, строка ${line}, позиция ${column}:`,
  },
};
