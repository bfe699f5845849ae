import type { Wording } from "../../platform/wording.ts";

const textForm: Wording = {
  "snakes.stray-line": {
    en: ({ found }) =>
      `“${found}” is neither a passport line nor part of a card. ` +
      "A card starts with “card and” or “card or”.",
    ru: ({ found }) =>
      `«${found}» — не строка паспорта и не часть карточки. ` +
      "Карточка начинается со слов «card and» или «card or».",
  },
  "snakes.unknown-header": {
    en: ({ key }) =>
      `A passport cannot have a “${key}” line. Its lines are name, author, about, colour and lock.`,
    ru: ({ key }) =>
      `В паспорте не бывает строки «${key}». Можно писать name, author, about, colour и lock.`,
  },
  "snakes.repeated-header": {
    en: ({ key }) =>
      `The passport already has a “${key}” line. A text can describe only one snake.`,
    ru: ({ key }) =>
      `Строка «${key}» в паспорте уже есть. В одном тексте можно описать только одну змею.`,
  },
  "snakes.odd-colour": {
    en: ({ found }) =>
      `“${found}” is not a colour, so it is ignored. Write a colour like this: #2a9d5c.`,
    ru: ({ found }) =>
      `«${found}» — не цвет, и эта строка пропущена. Цвет записывают так: #2a9d5c.`,
  },
  "snakes.odd-lock": {
    en: () =>
      "This “lock” line is damaged, so no password opens it. Delete it, and set the password in the passport.",
    ru: () =>
      "Строка «lock» испорчена, и к ней не подойдёт ни один пароль. Удалите её и задайте пароль в паспорте.",
  },
  "snakes.joined-lines": {
    en: () =>
      "This looks like a card squeezed into one line, so it is read as part of the passport. Put each row on its own line.",
    ru: () =>
      "Похоже, здесь карточка записана в одну строку, поэтому она прочитана как часть паспорта. Начните каждый ряд с новой строки.",
  },
  "snakes.no-join": {
    en: ({ card }) => `Card ${card}: “card” must be followed by the head's colour, “and” or “or”.`,
    ru: ({ card }) => `Карточка ${card}: после «card» нужен цвет головы, «and» или «or».`,
  },
  "snakes.row-count": {
    en: ({ card, found }) => `Card ${card} must have 7 rows, but has ${found}.`,
    ru: ({ card, found }) => `В карточке ${card} должно быть 7 рядов, а их ${found}.`,
  },
  "snakes.short-row": {
    en: ({ card, row, found }) => `Card ${card}: row ${row} is short, with ${found} of 7 cells.`,
    ru: ({ card, row, found }) => `Карточка ${card}: ряд ${row} короткий, клеток ${found} из 7.`,
  },
  "snakes.long-row": {
    en: ({ card, row, found }) => `Card ${card}: row ${row} has ${found} cells instead of 7.`,
    ru: ({ card, row, found }) => `Карточка ${card}: ряд ${row} длинный, клеток ${found} вместо 7.`,
  },
  "snakes.unknown-word": {
    en: ({ card, row, word }) =>
      `Card ${card}, row ${row}: “${word}” is not a cell. Write . or @, or one of _ # b t H B T ` +
      "(you may put ! before these, and a group number from 1 to 5 after them).",
    ru: ({ card, row, word }) =>
      `Карточка ${card}, ряд ${row}: «${word}» — не клетка. Нужен знак . или @ либо один из ` +
      "_ # b t H B T; перед ним можно поставить !, а после него — номер группы от 1 до 5.",
  },
  "snakes.no-head": {
    en: ({ card }) => `Card ${card} has no head. Put @ in one of its cells.`,
    ru: ({ card }) => `На карточке ${card} нет головы. Поставьте @ в одну из клеток.`,
  },
  "snakes.two-heads": {
    en: ({ card }) => `Card ${card} has two heads, and must have exactly one.`,
    ru: ({ card }) => `На карточке ${card} две головы, а должна быть ровно одна.`,
  },
  "snakes.too-many-cards": {
    en: ({ card }) => `Card ${card} is one too many: a snake has at most nine cards.`,
    ru: ({ card }) => `Карточка ${card} лишняя: у змеи не больше девяти карточек.`,
  },
};

const analysis: Wording = {
  "snakes.never-matches": {
    en: ({ card }) =>
      `Card ${card} can never match: what it shows cannot happen, or the snake could not move that way.`,
    ru: ({ card }) =>
      `Карточка ${card} никогда не совпадёт: такого на поле не бывает или туда нельзя ползти.`,
  },
  "snakes.never-reached": {
    en: ({ card, earlier }) =>
      `Card ${card} is never reached: whenever it would match, card ${earlier} matches first.`,
    ru: ({ card, earlier }) =>
      `До карточки ${card} очередь не дойдёт: всякий раз, когда она подходит, раньше совпадает ` +
      `карточка ${earlier}.`,
  },
};

const gamosFiles: Wording = {
  "snakes.snk-length": {
    en: ({ bytes }) =>
      `This is not a whole .SNK file: its size in bytes is ${bytes}. ` +
      "A whole file has 107 bytes, plus 152 for each card.",
    ru: ({ bytes }) =>
      `Это не целый файл .SNK: его размер в байтах — ${bytes}. ` +
      "В целом файле 107 байт и ещё по 152 на каждую карточку.",
  },
  "snakes.snk-cut": {
    en: ({ bytes, card }) =>
      `The .SNK file is damaged: it ends in the middle of card ${card}, after ${bytes} bytes.`,
    ru: ({ bytes, card }) =>
      `Файл .SNK повреждён: он обрывается посреди карточки ${card}, на байте ${bytes}.`,
  },
  "snakes.snk-excess": {
    en: ({ bytes, card }) =>
      `The .SNK file is damaged: card ${card} is its last, but more bytes follow (${bytes}).`,
    ru: ({ bytes, card }) =>
      `Файл .SNK повреждён: карточка ${card} в нём последняя, но за ней есть лишние байты (${bytes}).`,
  },
  "snakes.snk-ending": {
    en: () => "The .SNK file is damaged: its last byte does not repeat the one before it.",
    ru: () => "Файл .SNK повреждён: его последний байт не повторяет предпоследний.",
  },
  "snakes.snk-version": {
    en: ({ found }) => `The .SNK file is damaged or of another kind: version ${found}, not 1.`,
    ru: ({ found }) => `Файл .SNK повреждён или имеет другой формат: версия ${found}, а не 1.`,
  },
  "snakes.snk-count": {
    en: ({ declared, found }) =>
      `The .SNK file is damaged: it gives the number of cards as ${declared}, but holds ${found}.`,
    ru: ({ declared, found }) =>
      `Файл .SNK повреждён: карточек в нём заявлено ${declared}, а записано ${found}.`,
  },
  "snakes.snk-no-head": {
    en: ({ card }) => `Card ${card} has no head where the .SNK file says it is.`,
    ru: ({ card }) => `На карточке ${card} нет головы там, где указано в файле .SNK.`,
  },
  "snakes.snk-head-group": {
    en: ({ card, found }) => `Card ${card}: the head is in group ${found}, which does not exist.`,
    ru: ({ card, found }) => `Карточка ${card}: у головы несуществующая группа ${found}.`,
  },
  "snakes.snk-element": {
    en: ({ card, row, column, found }) =>
      `Card ${card}, row ${row}, column ${column}: element ${found} never occurs on the field.`,
    ru: ({ card, row, column, found }) =>
      `Карточка ${card}, ряд ${row}, столбец ${column}: элемента ${found} на поле не бывает.`,
  },
  "snakes.snk-group": {
    en: ({ card, row, column, found }) =>
      `Card ${card}, row ${row}, column ${column}: there is no group ${found}.`,
    ru: ({ card, row, column, found }) =>
      `Карточка ${card}, ряд ${row}, столбец ${column}: группы ${found} не бывает.`,
  },
};

const positions: Wording = {
  "snakes.size-without-snakes": {
    en: () =>
      "If you set “size”, you must also place the snakes with “snakes”. The standard start is only for the 25×25 field.",
    ru: () =>
      "Если задан «size», нужно расставить змей в «snakes». Обычная расстановка есть только для поля 25×25.",
  },
  "snakes.snake-count": {
    en: ({ programs, snakes }) =>
      `Each program needs one snake on the field. Programs: ${programs}. Snakes: ${snakes}.`,
    ru: ({ programs, snakes }) =>
      `Каждой программе нужна одна змея, а программ ${programs}, змей ${snakes}.`,
  },
  "snakes.empty-snake": {
    en: ({ snake }) => `Snake ${snake} has no cells.`,
    ru: ({ snake }) => `У змеи ${snake} нет ни одной клетки.`,
  },
  "snakes.off-field": {
    en: ({ snake, x, y }) => `Snake ${snake}: the cell (${x}, ${y}) is off the field.`,
    ru: ({ snake, x, y }) => `Змея ${snake}: клетка (${x}, ${y}) лежит за краем поля.`,
  },
  "snakes.overlap": {
    en: ({ snake, x, y }) => `Snake ${snake} overlaps at (${x}, ${y}): that cell is already taken.`,
    ru: ({ snake, x, y }) => `Змея ${snake}: клетка (${x}, ${y}) уже занята.`,
  },
  "snakes.broken-chain": {
    en: ({ snake, x, y }) => `Snake ${snake}: the cell (${x}, ${y}) is not next to the one before.`,
    ru: ({ snake, x, y }) => `Змея ${snake}: клетка (${x}, ${y}) не соседствует с предыдущей.`,
  },
};

export const snakesWording: Wording = { ...textForm, ...analysis, ...gamosFiles, ...positions };
