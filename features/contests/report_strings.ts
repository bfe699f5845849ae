import type { Estimate } from "../../engine/contest/match/statistics.ts";
import type { Verdict } from "../../engine/contest/match/verdict.ts";
import type { Cycle } from "../../engine/contest/tournament/head_to_head.ts";
import type { Exam } from "../../engine/contest/trainer/finish.ts";
import {
  type Bilingual,
  countEn,
  countRu,
  formatNumber,
  type Language,
} from "../../platform/language.ts";

/** A part of a whole as "62.5%". */
export function percent(share: number, language: Language): string {
  return `${decimal(100 * share, language, 1)}%`;
}

/** An estimate's interval as "55.1–69.3%". */
export function interval({ low, high }: Estimate, language: Language): string {
  return `${decimal(100 * low, language, 1)}–${percent(high, language)}`;
}

/** A difference of two parts in percentage points, with its sign. */
export function points(difference: number, language: Language): string {
  return `${difference < 0 ? "−" : "+"}${decimal(100 * Math.abs(difference), language, 1)}`;
}

/** Making a format takes far longer than using one. */
const formats: Record<string, Intl.NumberFormat> = {};

/** With that many decimal places, or with up to two. */
export function decimal(value: number, language: Language, places?: number): string {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places ?? 2 };
  return (formats[`${language} ${places}`] ??= new Intl.NumberFormat(language, digits))
    .format(value);
}

const verdictsEn: Record<Verdict["kind"], (leader: string, runnerUp: string) => string> = {
  "better": (leader) => `${leader} is stronger, with 95% confidence.`,
  "level": (leader, runnerUp) => `${leader} and ${runnerUp} are evenly matched.`,
  "too-close": (leader, runnerUp) =>
    `Too close to call: the gap between ${leader} and ${runnerUp} may be luck.`,
};

const NAMES_SHOWN = 4;

function firstNames(names: readonly string[], andMore: (count: number) => string): string {
  const first = names.slice(0, NAMES_SHOWN).join(", ");
  return names.length > NAMES_SHOWN ? `${first} ${andMore(names.length - NAMES_SHOWN)}` : first;
}

/** Words that the contest pages and the command line share. */
const en = {
  verdicts: verdictsEn,
  rounds: (count: number) => countEn(count, "round"),
  stopped: (done: number, planned: number) =>
    `Stopped after ${formatNumber(done, "en")} of ${countEn(planned, "round")}.`,
  stoppedUnsure: (done: number) =>
    `Stopped after ${countEn(done, "round")}, before it was clear who is stronger.`,
  someNames: (names: readonly string[]) => firstNames(names, (count) => `and ${count} more`),
  bot: "Bot",
  wins: "Wins",
  draws: "Draws",
  losses: "Losses",
  score: "Score",
  share: "Share of points",
  rating: "Rating",
  intervals:
    "Luck plays a part, so each figure has a range. The true value is inside it 95 times out of 100.",
  headToHead: "Head to head",
  matrixNote:
    "Each number is the share of the points, in per cent, that the row's bot took against the column's bot. Over 50 means that the row's bot did better.",
  cycles: "Cycles",
  cycle: (a: string, b: string, c: string) => `${a} beats ${b}, ${b} beats ${c}, ${c} beats ${a}.`,
  unsureCycle: "One of these wins may be luck.",
  excluded: (name: string) => `${name} is left out.`,
  unplayed: (names: string) => `Played no round, so not ranked: ${names}.`,
  generation: (done: number, planned: number) => `Generation ${done} of ${planned}`,
  pruning: "Removing what does not help, and testing the bot in new battles",
  exam: (before: string, after: string, rounds: number) =>
    `Share of points: ${before} before, ${after} after, ` +
    `over ${countEn(rounds, "round")} that it never trained on.`,
  gain: (gain: string, low: string, high: string) =>
    `Gain: ${gain} percentage points. Allowing for luck, it is between ${low} and ${high}.`,
  noGain: "The difference may be luck, so the new bot may be no better than the old one.",
  noExam: "The gain was not measured, because the test was stopped.",
};

const ru: typeof en = {
  verdicts: {
    "better": (leader) => `${leader} сильнее (уверенность — 95%).`,
    "level": (leader, runnerUp) => `${leader} и ${runnerUp} равны по силе.`,
    "too-close": (leader, runnerUp) =>
      `Судить рано: пока неясно, кто сильнее — ${leader} или ${runnerUp}. Разница может быть случайной.`,
  },
  rounds: (count) => countRu(count, "раунд", "раунда", "раундов"),
  stopped: (done, planned) =>
    `Остановлено. Сыграно раундов: ${formatNumber(done, "ru")} из ${formatNumber(planned, "ru")}.`,
  stoppedUnsure: (done) =>
    `Матч остановлен раньше, чем стало ясно, кто сильнее. Сыграно раундов: ${
      formatNumber(done, "ru")
    }.`,
  someNames: (names) => firstNames(names, (count) => `и ещё ${count}`),
  bot: "Бот",
  wins: "Победы",
  draws: "Ничьи",
  losses: "Поражения",
  score: "Очки",
  share: "Доля очков",
  rating: "Рейтинг",
  intervals:
    "В боях есть случайность, поэтому у каждого числа указан разброс. В 95 случаях из 100 настоящее значение лежит в этих пределах.",
  headToHead: "Личные встречи",
  matrixNote:
    "Число показывает, сколько процентов очков бот из строки набрал против бота из столбца. Если больше 50, он сыграл лучше соперника.",
  cycles: "Циклы",
  cycle: (a, b, c) => `${a} сильнее, чем ${b}; ${b} — чем ${c}; ${c} — чем ${a}.`,
  unsureCycle: "Одна из этих побед может быть случайной.",
  excluded: (name) => `${name} не участвует.`,
  unplayed: (names) => `Не успели сыграть и остались без места: ${names}.`,
  generation: (done, planned) => `Поколение ${done} из ${planned}`,
  pruning: "Убираем лишнее и проверяем бота в новых боях",
  exam: (before, after, rounds) =>
    `Доля очков: было ${before}, стало ${after}. ` +
    `Для проверки бот сыграл ${countRu(rounds, "новый раунд", "новых раунда", "новых раундов")}.`,
  gain: (gain, low, high) =>
    `Прирост в процентных пунктах: ${gain}. С поправкой на случайность — от ${low} до ${high}.`,
  noGain: "Разница может быть случайной, так что новый бот, возможно, не лучше прежнего.",
  noExam: "Прирост не измерен: проверку остановили.",
};

export const contestStrings: Bilingual<typeof en> = { en, ru };

export function verdictWords(
  { kind, leader, runnerUp }: Verdict,
  names: readonly string[],
  language: Language,
): string {
  return contestStrings[language].verdicts[kind](names[leader], names[runnerUp]);
}

/** The result of a training's exam, a sentence at a time. */
export function examWords(exam: Exam | null, language: Language): string[] {
  const words = contestStrings[language];
  if (!exam) return [words.noExam];
  const { before, after, gain, rounds } = exam;
  const [value, low, high] = [gain.value, gain.low, gain.high].map((end) => points(end, language));
  return [
    words.exam(percent(before.value, language), percent(after.value, language), rounds),
    words.gain(value, low, high),
    ...(gain.low > 0 ? [] : [words.noGain]),
  ];
}

export function cycleWords(
  { bots, sure }: Cycle,
  standings: readonly { name: string }[],
  language: Language,
): string {
  const words = contestStrings[language];
  const [a, b, c] = bots.map((bot) => standings[bot].name);
  return sure ? words.cycle(a, b, c) : `${words.cycle(a, b, c)} ${words.unsureCycle}`;
}
