import type { Element } from "../../../engine/snakes/card.ts";
import type { Bilingual } from "../../../platform/language.ts";

const en = {
  cell: "Cell",
  sign: "Sign",
  matches: "Matches",
  head: "Shows where the snake is. Up is the move",
  any: "Whatever is there",
  not: "Anything but that element",
  elements: {
    empty: "A free cell of the field",
    wall: "Any cell beyond the field",
    ownBody: "A cell between my head and my tail",
    ownTail: "My last cell",
    enemyHead: "The first cell of any living enemy",
    enemyBody: "A cell between an enemy's head and tail",
    enemyTail: "Any enemy's last cell, or a dead snake",
  } as Record<Element, string>,
  group: "Group",
  holds: "Holds when",
  allCells: "All its cells match",
  oneCell: "At least one matches",
  ways: ["North", "East", "South", "West"],
  mirrored: (way: string): string => `${way}, mirrored`,
};

const ru: typeof en = {
  cell: "Клетка",
  sign: "Знак",
  matches: "Чему соответствует",
  head: "Место змеи. Ход — вверх от него",
  any: "Всё что угодно",
  not: "Всё, кроме этого элемента",
  elements: {
    empty: "Свободная клетка поля",
    wall: "Любая клетка вне поля",
    ownBody: "Клетка между моими головой и хвостом",
    ownTail: "Моя последняя клетка",
    enemyHead: "Первая клетка живого соперника",
    enemyBody: "Клетка между головой и хвостом соперника",
    enemyTail: "Последняя клетка соперника или погибшая змея",
  },
  group: "Группа",
  holds: "Выполняется, если",
  allCells: "Совпали все её клетки",
  oneCell: "Совпала хоть одна",
  ways: ["Север", "Восток", "Юг", "Запад"],
  mirrored: (way) => `${way}, зеркально`,
};

export const snakeFigureStrings: Bilingual<typeof en> = { en, ru };
