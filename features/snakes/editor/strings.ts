import type { Element, Group } from "../../../engine/snakes/card.ts";
import { type Bilingual, countEn, countRu } from "../../../platform/language.ts";

type ToolName = Element | "any" | "head";

const en = {
  cards: "Cards, in the order that they are tried",
  card: (number: number): string => `Card ${number}`,
  off: "switched off",
  hasWarning: "has a warning",
  fired: (count: number): string => `decided ${countEn(count, "move")}`,
  add: "Add a card",
  addFirst: "Add the first card",
  noCards: "This snake has no cards, so it moves at random. A card is a picture of what the " +
    "snake might see. When it sees that, it moves the way the head on the card points.",
  undo: "Undo",
  redo: "Redo",
  earlier: "Earlier",
  later: "Later",
  duplicate: "Duplicate",
  mirror: "Mirror",
  switchOff: "Switch off",
  switchOn: "Switch on",
  remove: "Delete",
  removed: (number: number): string => `Card ${number} deleted`,
  isOff: "This card is switched off, so the snake skips it.",
  note: (number: number): string => `Note on card ${number}`,
  notePlaceholder: "What is this card for?",
  howCardsWork: "The snake tries its cards in order. It turns each one in every direction, and " +
    "mirrors it too. When a card matches the field, the snake moves the way the head on " +
    "that card points. Drag the head down to see further ahead. Drag a card to change its " +
    "place in the list. Before you drag with a finger, hold it still for a moment.",
  beside: "Beside the card",

  grid: "The card's cells",
  gridHelp: "Arrows choose a cell, Space draws, Shift with an arrow draws a line, and Delete " +
    "clears. 1 to 9 choose an element, and 0 switches “Not”.",
  negated: (element: string): string => `Not: ${element}`,

  palette: "Palette",
  tools: {
    enemyTail: "Enemy tail",
    enemyBody: "Enemy body",
    enemyHead: "Enemy head",
    wall: "Wall",
    empty: "Empty",
    ownTail: "My tail",
    ownBody: "My body",
    head: "My head",
    any: "Any (erase)",
  } as Record<ToolName, string>,
  any: "Any",
  not: "Not",
  notHint: "Anything but the chosen element",
  groups: "Groups: AND and OR",
  groupKinds: { and: "AND", or: "OR" },
  groupNames: {
    1: "white AND group",
    2: "yellow AND group",
    3: "violet AND group",
    4: "green OR group",
    5: "blue OR group",
  } as Record<Group, string>,
  groupsHelp: "In an AND group, all the cells must match. In an OR group, one cell is enough.",
  join: "The head's colour: the card needs",
  joins: { and: "all its groups", or: "any one group" },
  allAtOnce: "This card needs all these cells to match at once, and that hardly ever happens.",
  anyOfThem: "One of them is enough",

  text: "Text",
  textLabel: "The snake as text",
  legend: "What the signs mean",
  groupDigit: "Group",
  badText: "The text has an error. The cards are shown as they were before the error.",
  badTextOnly: "The text has an error. The cards will appear when you fix it.",
  restoreText: "Go back to these cards",
};

const ru: typeof en = {
  cards: "Карточки в порядке проверки",
  card: (number) => `Карточка ${number}`,
  off: "выключена",
  hasWarning: "есть предупреждение",
  fired: (count) => `выбрала ${countRu(count, "ход", "хода", "ходов")}`,
  add: "Добавить карточку",
  addFirst: "Добавить первую карточку",
  noCards: "У этой змеи нет карточек, и она ходит случайно. Карточка — это картинка того, что " +
    "змея может увидеть. Увидев такое, она ползёт туда, куда на карточке смотрит её голова.",
  undo: "Отменить",
  redo: "Повторить",
  earlier: "Раньше",
  later: "Позже",
  duplicate: "Копия",
  mirror: "Отразить",
  switchOff: "Выключить",
  switchOn: "Включить",
  remove: "Удалить",
  removed: (number) => `Карточка ${number} удалена`,
  isOff: "Карточка выключена, змея её пропускает.",
  note: (number) => `Заметка к карточке ${number}`,
  notePlaceholder: "Для чего эта карточка?",
  howCardsWork: "Змея проверяет карточки по порядку. Каждую она поворачивает во все стороны и " +
    "отражает. Когда карточка совпала с полем, змея ползёт туда, куда на ней смотрит " +
    "голова. Перетащите голову вниз, чтобы видеть дальше вперёд. Перетащите карточку, " +
    "чтобы изменить её место в списке. Прежде чем тянуть пальцем, ненадолго задержите " +
    "его.",
  beside: "Рядом с карточкой",

  grid: "Клетки карточки",
  gridHelp: "Стрелки — выбрать клетку, пробел — нарисовать, Shift со стрелкой — провести линию, " +
    "Delete — стереть. Цифры от 1 до 9 выбирают элемент, 0 включает «Не».",
  negated: (element) => `Не: ${element}`,

  palette: "Палитра",
  tools: {
    enemyTail: "Чужой хвост",
    enemyBody: "Чужое тело",
    enemyHead: "Чужая голова",
    wall: "Стена",
    empty: "Пусто",
    ownTail: "Мой хвост",
    ownBody: "Моё тело",
    head: "Моя голова",
    any: "Любое (ластик)",
  },
  any: "Любое",
  not: "Не",
  notHint: "Что угодно, кроме выбранного элемента",
  groups: "Группы: И и ИЛИ",
  groupKinds: { and: "И", or: "ИЛИ" },
  groupNames: {
    1: "белая группа И",
    2: "жёлтая группа И",
    3: "фиолетовая группа И",
    4: "зелёная группа ИЛИ",
    5: "синяя группа ИЛИ",
  },
  groupsHelp: "В группе И должны совпасть все клетки. Группе ИЛИ хватит одной.",
  join: "Цвет головы: должны совпасть",
  joins: { and: "все группы", or: "хотя бы одна" },
  allAtOnce: "Здесь должны совпасть все клетки сразу, а так почти не бывает.",
  anyOfThem: "Хватит одной клетки",

  text: "Текст",
  textLabel: "Змея в виде текста",
  legend: "Что значат знаки",
  groupDigit: "Группа",
  badText: "В тексте ошибка. Карточки показаны такими, какими были до неё.",
  badTextOnly: "В тексте ошибка. Исправьте её, и карточки появятся.",
  restoreText: "Вернуться к этим карточкам",
};

export const cardEditorStrings: Bilingual<typeof en> = { en, ru };
