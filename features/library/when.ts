import type { Language } from "../../platform/language.ts";

/** "25 Dec, 14:05", with the year if it is not this one. */
export function formatWhen(time: number, lang: Language): string {
  const isThisYear = new Date(time).getFullYear() === new Date().getFullYear();
  return new Date(time).toLocaleString(lang === "en" ? "en-GB" : lang, {
    year: isThisYear ? undefined : "numeric",
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
  });
}
