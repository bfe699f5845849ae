export const LANGUAGES = ["en", "ru"] as const;

export type Language = typeof LANGUAGES[number];

/** One thing in both languages. The Russian must have every key of the English. */
export type Bilingual<T> = Record<Language, T>;

export function isLanguage(code: string | undefined): code is Language {
  return LANGUAGES.includes(code as Language);
}

/** The first of the visitor's locales that we speak, such as `ru-RU` or `ru_RU.UTF-8`. */
export function pickLanguage(locales: readonly string[]): Language {
  return locales.map((locale) => locale.slice(0, 2).toLowerCase()).find(isLanguage) ?? "en";
}

const SEPARATORS = { en: { group: ",", point: "." }, ru: { group: "\u00A0", point: "," } };

/**
 * "12,000" or «12 000». A first screen must not use `Intl` for this or for plurals: loading its
 * data would hold up the board by 100 ms on a slow phone.
 */
export function formatNumber(number: number, lang: Language): string {
  const { group, point } = SEPARATORS[lang];
  const [whole, ...fraction] = String(Number(number.toFixed(3))).split(".");
  return [whole.replace(/\B(?=(\d{3})+$)/g, group), ...fraction].join(point);
}

/** "1 robot", "2 robots". */
export function countEn(count: number, one: string, other: string = `${one}s`): string {
  return `${formatNumber(count, "en")} ${count === 1 ? one : other}`;
}

/** «1 робот», «2 робота», «5 роботов». A fraction takes the second form. */
export function countRu(count: number, one: string, few: string, many: string): string {
  const lastTwo = Math.abs(count) % 100;
  const last = lastTwo > 10 && lastTwo < 20 ? 0 : lastTwo % 10;
  const isFew = !Number.isInteger(count) || (last >= 2 && last <= 4);
  return `${formatNumber(count, "ru")} ${isFew ? few : last === 1 ? one : many}`;
}

/**
 * A page's first date or percentage loads the browser's locale data, which takes a slow phone 100 ms.
 * A page that is about to draw a long list has that done first, in a task of its own.
 */
export function loadLocaleData(lang: Language): void {
  setTimeout(() => [(0).toLocaleString(lang), formatWhen(0, lang)]);
}

/** A list has dozens of times, and making a format takes far longer than using one. */
const whenFormats: Record<string, Intl.DateTimeFormat> = {};

/** "25 Dec, 14:05", with the year if it is not this one. */
export function formatWhen(time: number, lang: Language): string {
  const isThisYear = new Date(time).getFullYear() === new Date().getFullYear();
  whenFormats[lang + isThisYear] ??= new Intl.DateTimeFormat(lang === "en" ? "en-GB" : lang, {
    year: isThisYear ? undefined : "numeric",
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
  });
  return whenFormats[lang + isThisYear].format(time);
}
