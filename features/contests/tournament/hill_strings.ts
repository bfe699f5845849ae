import { type Bilingual, countEn, countRu } from "../../../platform/language.ts";

/** The words of a hill's table, wherever it is shown. */
const en = {
  standings: "Standings",
  place: "Place",
  points: "Points",
  places: "Places",
  page: (label: string, first: number, last: number, count: number) =>
    `${label} ${first}–${last} of ${count}`,
  previousPage: "Previous page",
  nextPage: "Next page",
  tapName:
    "The percentage is the bot's share of all the points in its matches. Tap a name to see its battles.",
  twinOf: (names: string) => `Same program as ${names}`,
  isNew: "new",
  rose: (places: number) => `up ${countEn(places, "place")}`,
  fell: (places: number) => `down ${countEn(places, "place")}`,
  battlesOf: (name: string) => `Battles: ${name}`,
  against: (names: string) => `Against ${names}`,
  record: (wins: number, draws: number, losses: number) =>
    `Won ${wins}, drew ${draws}, lost ${losses}`,
  noBattles: "This result was saved without its battles. Play the tournament again to get them.",
  more: "Show more",
  verify: "Verify",
  verified: (rounds: number) =>
    `Verified: ${countEn(rounds, "round")} played again, with the same results.`,
  differed: (matches: number) =>
    `${countEn(matches, "match", "matches")} came out differently when played again.`,
  corrected: "The table now has the true results.",
  mismatch: (rounds: number, first: number) =>
    rounds === 1 ? `round ${first}` : `${countEn(rounds, "round")}, starting with round ${first}`,
  andMore: (count: number) => `And ${count} more.`,
};

const ru: typeof en = {
  standings: "Турнирная таблица",
  place: "Место",
  points: "Очки",
  places: "Места",
  page: (label, first, last, count) => `${label} ${first}–${last} из ${count}`,
  previousPage: "Предыдущая страница",
  nextPage: "Следующая страница",
  tapName:
    "Проценты — это доля очков, которую бот набрал в своих матчах. Нажмите на имя, чтобы увидеть бои.",
  twinOf: (names) => `Та же программа: ${names}`,
  isNew: "новый",
  rose: (places) => `выше на ${countRu(places, "место", "места", "мест")}`,
  fell: (places) => `ниже на ${countRu(places, "место", "места", "мест")}`,
  battlesOf: (name) => `Бои: ${name}`,
  against: (names) => `Против: ${names}`,
  record: (wins, draws, losses) =>
    `Побед:\u00A0${wins}, ничьих:\u00A0${draws}, поражений:\u00A0${losses}`,
  noBattles: "Этот результат сохранён без боёв. Проведите турнир ещё раз, и они появятся.",
  more: "Показать ещё",
  verify: "Проверить",
  verified: (rounds) =>
    `Проверено: результаты совпали. Сыграно заново: ${
      countRu(rounds, "раунд", "раунда", "раундов")
    }.`,
  differed: (matches) => `При проверке совпало не всё. Матчей с другим результатом: ${matches}.`,
  corrected: "Теперь в таблице настоящие результаты.",
  mismatch: (rounds, first) =>
    rounds === 1
      ? `раунд ${first}`
      : `${countRu(rounds, "раунд", "раунда", "раундов")}, начиная с раунда ${first}`,
  andMore: (count) => `И ещё ${count}.`,
};

export const hillStrings: Bilingual<typeof en> = { en, ru };
