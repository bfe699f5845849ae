import type { Wording } from "../../platform/wording.ts";

const en = (count: string | number): string => count.toLocaleString("en");
const ru = (count: string | number): string => count.toLocaleString("ru");

export const contestWording: Wording = {
  "contest.over-cap": {
    en: ({ size, cap }) => `Its size is ${size}, and the limit is ${cap}.`,
    ru: ({ size, cap }) => `Размер бота — ${size}, а предел — ${cap}.`,
  },
  "hill.bad-match": {
    en: ({ number }) => `Stored match ${number} does not fit this tournament. The file is damaged.`,
    ru: ({ number }) => `Сохранённый матч ${number} не подходит к этому турниру. Файл повреждён.`,
  },
  "hill.not-built-in": {
    en: ({ id }) => `This site has no built-in hill called “${id}”.`,
    ru: ({ id }) => `На этом сайте нет встроенной горки «${id}».`,
  },
  "hill.translation-differs": {
    en: () => "The Russian copy must differ from the bot only in its comments and name.",
    ru: () => "Русская копия должна отличаться от бота только комментариями и именем.",
  },
  "contest.too-few": {
    en: ({ count, needed }) => `At least ${needed} bots are needed, and ${count} can take part.`,
    ru: ({ count, needed }) => `Нужно не меньше ${needed} ботов, а допущено ${count}.`,
  },
  "contest.too-many": {
    en: ({ count, limit }) => `There are ${count} bots, and a tournament takes ${limit} at most.`,
    ru: ({ count, limit }) => `Ботов — ${count}, а турнир вмещает не больше ${limit}.`,
  },
  "contest.too-many-rounds": {
    en: ({ rounds, limit }) =>
      `That makes ${en(rounds)} rounds in all, and the limit is ${en(limit)}. ` +
      "Enter fewer bots, put fewer bots in a match, or play fewer rounds.",
    ru: ({ rounds, limit }) =>
      `Всего раундов выходит ${ru(rounds)}, а предел — ${ru(limit)}. ` +
      "Уменьшите число участников, число ботов в матче или число раундов.",
  },
  "contest.not-a-tournament": {
    en: () => "This JSON is not an exported tournament.",
    ru: () => "В этом файле нет сохранённого турнира.",
  },
  "contest.newer-tournament": {
    en: ({ version }) =>
      `This tournament has format ${version}, from a newer Poligon. Update Poligon.`,
    ru: ({ version }) =>
      `Турнир сохранён в формате ${version} более новой версией Полигона. Обновите приложение.`,
  },
};
