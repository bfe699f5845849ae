import type { Bilingual } from "../../platform/language.ts";

const en = {
  length: (cells: number): string => ["eaten", "dead"][cells] ?? `length ${cells}`,
  empty: "empty",
  head: "head",
  body: "body",
  tail: "tail",
  part: (name: string, part: string, length: number): string =>
    `${name}, ${part}, length ${length}`,
  remains: (name: string): string => `${name}, dead, counts as a tail`,
};

const ru: typeof en = {
  length: (cells) => ["съедена", "погибла"][cells] ?? `длина ${cells}`,
  empty: "пусто",
  head: "голова",
  body: "тело",
  tail: "хвост",
  part: (name, part, length) => `${name}, ${part}, длина ${length}`,
  remains: (name) => `${name}, погибла, считается хвостом`,
};

export const snakesBoardStrings: Bilingual<typeof en> = { en, ru };
