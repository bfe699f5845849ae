import type { Tally } from "../../../engine/contest/coach/types.ts";
import { type Bilingual, countEn, countRu, type Language } from "../../../platform/language.ts";

const en = {
  title: "Coach",
  watching: "The coach is watching your bot play…",
  nothing: (rounds: number): string =>
    `The coach watched ${countEn(rounds, "round")} and saw no serious mistakes. Well done!`,
  nothingButBeaten: (rounds: number): string =>
    `The coach watched ${countEn(rounds, "round")} and saw none of the usual mistakes. ` +
    "Watch how the winner plays, and try its ideas in your bot.",
  cutShort: "These rounds are long, so the coach did not watch them all to the end.",
  watchLonger: "Watch for longer",
  locked: "The coach needs to see the cards. Enter the password first.",
  showMe: "Show me",
  shown: "The battle is paused just before the mistake. Step forward to see it.",
  lesson: "How to fix it",
};

const ru: typeof en = {
  title: "Наставник",
  watching: "Наставник смотрит, как играет ваш бот…",
  nothing: (rounds) =>
    `Наставник посмотрел ${countRu(rounds, "раунд", "раунда", "раундов")} ` +
    "и серьёзных ошибок не нашёл. Так держать!",
  nothingButBeaten: (rounds) =>
    `Наставник посмотрел ${countRu(rounds, "раунд", "раунда", "раундов")} ` +
    "и обычных ошибок не нашёл. Посмотрите, чему можно научиться у победителя.",
  cutShort: "Раунды идут долго, поэтому наставник не все досмотрел до конца.",
  watchLonger: "Посмотреть подольше",
  locked: "Наставнику нужно видеть карточки. Сначала введите пароль.",
  showMe: "Показать",
  shown: "Бой остановлен прямо перед ошибкой. Сделайте шаг вперёд, чтобы её увидеть.",
  lesson: "Как исправить",
};

export const coachStrings: Bilingual<typeof en> = { en, ru };

/** What the coach says when it has found nothing. */
export function allClear({ rounds, wins, losses }: Tally, lang: Language): string {
  return coachStrings[lang][losses > wins ? "nothingButBeaten" : "nothing"](rounds);
}
