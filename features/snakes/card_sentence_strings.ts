import type { Element } from "../../engine/snakes/card.ts";
import { type Bilingual, countEn, countRu } from "../../platform/language.ts";

/** Where cells lie from the head. Each is negative, zero or positive: a distance or just a side. */
export interface Offset {
  ahead: number;
  right: number;
}

/** How many of several cells must hold the element. "not-all" asks for one without it. */
export type Quantity = "all" | "none" | "some" | "not-all";

const NOUNS_EN: Record<Element, [present: string, absent: string]> = {
  empty: ["empty space", "no empty space"],
  wall: ["a wall", "no wall"],
  ownBody: ["my body", "no part of my body"],
  ownTail: ["my tail", "no tail of mine"],
  enemyHead: ["an enemy head", "no enemy head"],
  enemyBody: ["an enemy body", "no enemy body"],
  enemyTail: ["an enemy tail", "no enemy tail"],
};

const NOUNS_RU: Record<Element, [present: string, absent: string]> = {
  empty: ["пусто", "не пусто"],
  wall: ["стена", "нет стены"],
  ownBody: ["моё тело", "нет моего тела"],
  ownTail: ["мой хвост", "нет моего хвоста"],
  enemyHead: ["чужая голова", "нет чужой головы"],
  enemyBody: ["чужое тело", "нет чужого тела"],
  enemyTail: ["чужой хвост", "нет чужого хвоста"],
};

function clauseRu(element: Element, absent: boolean, place: string): string {
  return `${place} ${NOUNS_RU[element][Number(absent)]}`;
}

const en = {
  always: "Whatever is around me, I move at random.",
  rule: (condition: string): string => `If ${condition}, I go forward.`,
  and: "and",
  or: "or",
  either: (clauses: string[]): string => `either ${clauses.join(" or ")}`,
  clause: (element: Element, absent: boolean, place: string): string =>
    `there is ${NOUNS_EN[element][Number(absent)]} ${place}`,
  expected: (element: Element, absent: boolean, place: string): string =>
    `${NOUNS_EN[element][Number(absent)]} ${place}`,
  foundInstead: (expected: string, found: Element, others: number): string =>
    `it needs ${expected}, but finds ${NOUNS_EN[found][0]}` +
    (others > 0 ? `; ${countEn(others, "more cell is", "more cells are")} wrong too.` : "."),
  foundNothing: (expected: string): string =>
    `it needs ${expected}, but none of those cells matches.`,
  both: (first: string, second: string, quantity: Quantity): string =>
    quantity === "all" ? `both ${first} and ${second}` : `${first} or ${second}`,
  cell({ ahead, right }: Offset): string {
    const along = ahead > 0 ? "ahead" : "behind";
    const side = right > 0 ? "right" : "left";
    const [far, wide] = [Math.abs(ahead), Math.abs(right)];
    if (wide === 0) return far === 1 ? `just ${along}` : `${countEn(far, "cell")} ${along}`;
    if (far === 0) return wide === 1 ? `just to the ${side}` : `${wide} cells to the ${side}`;
    if (far === 1 && wide === 1) return `diagonally ${along} on the ${side}`;
    return `${countEn(far, "cell")} ${along} and ${wide} to the ${side}`;
  },
  /** One of the eight directions from the head. */
  direction({ ahead, right }: Offset): string {
    const along = ahead > 0 ? "ahead" : "behind";
    const side = right > 0 ? "right" : "left";
    if (right === 0) return `straight ${along}`;
    return ahead === 0 ? `straight to the ${side}` : `${along} on the ${side}`;
  },
  side({ ahead, right }: Offset): string {
    if (ahead === 0) return right > 0 ? "on the right" : "on the left";
    return ahead > 0 ? "ahead" : "behind";
  },
  around: "around me",
  counts: (parts: string[]): string => `(${new Intl.ListFormat("en-GB").format(parts)})`,
  cells(quantity: Quantity, count: number, area: string): string {
    const all = count === 2 ? "both" : `all ${count}`;
    const any = count === 2 ? "either of the" : `any of the ${count}`;
    const some = `at least one of the ${count}`;
    return `in ${{ all, none: any, some, "not-all": some }[quantity]} marked cells ${area}`;
  },
};

const ru: typeof en = {
  always: "Что бы ни было вокруг, я хожу случайно.",
  rule: (condition) => `Если ${condition}, я ползу вперёд.`,
  and: "и",
  or: "или",
  either: (clauses) => `либо ${clauses.join(", либо ")}`,
  clause: clauseRu,
  expected: clauseRu,
  foundInstead: (expected, found, others) =>
    `по карточке ${expected}, а на поле там ${NOUNS_RU[found][0]}` +
    (others > 0 ? `; других несовпавших клеток: ${others}.` : "."),
  foundNothing: (expected) =>
    `по карточке ${expected}, а на поле ни одна из этих клеток не совпала.`,
  both: (first, second, quantity) =>
    quantity === "none"
      ? `ни ${first}, ни ${second}`
      : quantity === "all"
      ? `и ${first}, и ${second}`
      : `${first} или ${second}`,
  cell({ ahead, right }) {
    const along = ahead > 0 ? "впереди" : "сзади";
    const side = right > 0 ? "справа" : "слева";
    const [far, wide] = [Math.abs(ahead), Math.abs(right)];
    const away = (cells: number): string => `в ${countRu(cells, "клетке", "клетках", "клетках")}`;
    if (wide === 0) return far === 1 ? `прямо ${along}` : `${away(far)} ${along}`;
    if (far === 0) return wide === 1 ? `рядом ${side}` : `${away(wide)} ${side}`;
    if (far === 1 && wide === 1) return `наискосок ${along} ${side}`;
    return `${away(far)} ${along} и в ${wide} ${side}`;
  },
  direction({ ahead, right }) {
    const along = ahead > 0 ? "впереди" : "сзади";
    const side = right > 0 ? "справа" : "слева";
    if (right === 0) return `прямо ${along}`;
    return ahead === 0 ? `точно ${side}` : `${along} ${side}`;
  },
  side({ ahead, right }) {
    if (ahead === 0) return right > 0 ? "справа" : "слева";
    return ahead > 0 ? "впереди" : "сзади";
  },
  around: "вокруг",
  counts: (parts) => `(${new Intl.ListFormat("ru").format(parts)})`,
  cells(quantity, count, area) {
    if (quantity === "all") {
      return `${count === 2 ? "в обеих" : "во всех"} отмеченных клетках ${area}`;
    }
    const cells = countRu(count, "отмеченной клетки", "отмеченных клеток", "отмеченных клеток");
    return `${quantity === "none" ? "ни в одной" : "хотя бы в одной"} из ${cells} ${area}`;
  },
};

export const cardSentenceStrings: Bilingual<typeof en> = { en, ru };
