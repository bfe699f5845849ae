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
  noCards: "This snake has no cards, so it crawls at random. A card is a picture of what " +
    "the snake might see. When it sees that, it goes the way that its head points on the card.",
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
  howCardsWork: "The snake tries its cards in order, each in every direction and mirrored too. " +
    "The first that matches decides, and the snake goes where that card's head points. " +
    "Drag the head to see further one way, and drag a card to reorder. " +
    "With a finger, hold for a moment before you drag.",
  beside: "Beside the card",

  grid: "The card's cells",
  gridHelp: "Arrows move, Space paints, Shift with an arrow paints a line, Delete clears. " +
    "1 to 9 pick from the palette, and 0 is “not”.",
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
  groupsHelp: "An AND group holds when all its cells match. For an OR group, one cell is enough.",
  join: "The head's colour: the card needs",
  joins: { and: "all its groups", or: "any one group" },
  allAtOnce: "It asks for all of these at the same time, which hardly ever happens.",
  anyOfThem: "One of them is enough",

  text: "Text",
  textLabel: "The snake as text",
  legend: "What the signs mean",
  groupDigit: "Group",
  badText: "The text has an error. These are the cards from before it.",
  badTextOnly: "The text has an error. The cards will appear once it is mended.",
  restoreText: "Go back to these cards",
};

const ru: typeof en = {
  cards: "Карточки в порядке проверки",
  card: (number) => `Карточка ${number}`,
  off: "выключена",
  hasWarning: "есть предупреждение",
  fired: (count) => `решила ${countRu(count, "ход", "хода", "ходов")}`,
  add: "Добавить карточку",
  addFirst: "Добавить первую карточку",
  noCards: "У этой змеи нет карточек, и ползает она наугад. Карточка — это картинка того, что " +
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
  howCardsWork: "Змея примеряет карточки по порядку, каждую — во все стороны и зеркально. " +
    "Решает первая совпавшая: змея ползёт туда, куда смотрит голова на карточке. " +
    "Перетащите голову, чтобы видеть дальше в одну сторону, или карточку, чтобы изменить порядок. " +
    "Палец перед этим на миг задержите.",
  beside: "Рядом с карточкой",

  grid: "Клетки карточки",
  gridHelp: "Стрелки — выбрать клетку, пробел — закрасить, Shift со стрелкой — провести линию, " +
    "Delete — стереть. Цифры от 1 до 9 выбирают элемент палитры, 0 — «не».",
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
