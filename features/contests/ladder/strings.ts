import type { Bilingual } from "../../../platform/language.ts";

const en = {
  title: "The ladder",
  climber: "Your climber",
  terms: (rounds: number) =>
    `Outscore a bot over ${rounds} rounds to open the next. The field and the seeds never change.`,
  climbed: (won: number, rungs: number) => `${won} of ${rungs} beaten`,
  allBeaten: "You have beaten them all. Now send your bot to a friend.",
  fight: "Fight",
  fightAgain: "Fight again",
  beaten: "Beaten",
  closed: "Not open yet",
  won: (name: string) => `You beat ${name}.`,
  lost: (name: string) => `${name} holds on. Watch the worst loss to see why.`,
  benchmark: "Benchmark",
  benchmarkHelp: "Plays your bot, of any size, against every rung at once. It opens no rungs.",
  measure: "Measure my bot",
  outOf: "out of 100",
  range: (range: string) => `Its share of all the points; the 95% interval is ${range}.`,
  outscores: (won: number, rungs: number) => `It outscores ${won} of the ${rungs} built-in bots.`,
  placeBottom: "Its place is below the first rung.",
  placeTop: "Its place is at the very top.",
  placeBetween: (below: string, above: string) => `Its place is between ${below} and ${above}.`,
};

const ru: typeof en = {
  title: "Лестница",
  climber: "Ваш бот",
  terms: (rounds) =>
    `Наберите за ${rounds} раундов больше очков, чем соперник, и откроется следующий. ` +
    "Поле и зёрна всегда одни и те же.",
  climbed: (won, rungs) => `Пройдено ${won} из ${rungs}`,
  allBeaten: "Вы победили всех. Теперь отправьте своего бота другу.",
  fight: "В бой",
  fightAgain: "Ещё раз",
  beaten: "Пройдено",
  closed: "Пока закрыто",
  won: (name) => `Ступень «${name}» пройдена.`,
  lost: (name) => `Ступень «${name}» не взята. Посмотрите худшее поражение, чтобы понять почему.`,
  benchmark: "Замер силы",
  benchmarkHelp: "Бот любого размера играет сразу со всеми соперниками. Ступеней это не открывает.",
  measure: "Измерить силу",
  outOf: "из 100",
  range: (range) => `Это доля всех очков; 95-процентный интервал — ${range}.`,
  outscores: (won, rungs) => `Обыграно соперников: ${won} из ${rungs}.`,
  placeBottom: "Место бота — ниже первой ступени.",
  placeTop: "Место бота — на самой вершине.",
  placeBetween: (below, above) => `Место бота — между ступенями «${below}» и «${above}».`,
};

export const ladderStrings: Bilingual<typeof en> = { en, ru };
