import type { ArmyFault } from "../../../engine/autowar/types.ts";
import type { Bilingual } from "../../../platform/language.ts";
import type { CoachViews } from "../../workshop/coach/views.ts";
import { commandLine, commandText } from "../source.ts";

/** `share` is of the robots' time, and `place` names a command and its line. */
type Sentence = (share: string, place: string) => string;

const en = {
  place: (command: string, line: number): string => `\`${command}\` on line ${line}`,
  faults: {
    "jumping": (share, place) =>
      `Your robots lose ${share} of their time to jumps, most of all to ${place}. ` +
      "A jump like this before a step or a bite wastes a whole tick.",
    "asking": (share, place) =>
      `Your robots spend ${share} of their time on questions, registers and messages, ` +
      `and gain no energy meanwhile. Most time is lost on ${place}.`,
    "turning": (share, place) =>
      `Your robots spend ${share} of their time turning, and gain no energy meanwhile. ` +
      `Most time is lost on ${place}.`,
    "bumping": (share, place) =>
      `Your robots spend ${share} of their time bumping into each other, most of all at ${place}.`,
    "pushing": (share, place) =>
      `Your robots spend ${share} of their time bumping into enemies instead of biting them, ` +
      `most of all at ${place}.`,
    "missing": (share, place) =>
      `Your robots spend ${share} of their time biting when no enemy is ahead, ` +
      `most of all at ${place}. Each miss costs 2 energy.`,
    "spilling": (share, place) =>
      `Your robots spend ${share} of their time trying to give energy when no ally is ahead, ` +
      `most of all at ${place}.`,
    "no-attacks": () => "Enemies bite your robots, and your robots never bite back.",
    "no-division": (_, place) =>
      `Your robot has enough energy to divide, but it keeps resting at ${place}. ` +
      "A robot divides only when it takes a step.",
  } as Record<ArmyFault, Sentence>,
};

const ru: typeof en = {
  place: (command, line) => `\`${command}\` в строке ${line}`,
  faults: {
    "jumping": (share, place) =>
      `Роботы теряют ${share} времени на переходах, больше всего — на ${place}. ` +
      "Такой переход перед шагом или укусом отнимает целый такт.",
    "asking": (share, place) =>
      `${share} времени уходит у роботов на вопросы, регистры и сообщения. ` +
      `Энергии они при этом не получают. Больше всего времени отнимает ${place}.`,
    "turning": (share, place) =>
      `${share} времени роботы поворачиваются и не получают энергии. ` +
      `Больше всего времени отнимает ${place}.`,
    "bumping": (share, place) =>
      `${share} времени роботы натыкаются на союзников. ` +
      `Чаще всего это происходит на команде ${place}.`,
    "pushing": (share, place) =>
      `${share} времени роботы натыкаются на врагов, вместо того чтобы кусать их. ` +
      `Чаще всего это происходит на команде ${place}.`,
    "missing": (share, place) =>
      `${share} времени роботы кусают, когда врага впереди нет, и теряют по 2 единицы энергии. ` +
      `Чаще всего это происходит на команде ${place}.`,
    "spilling": (share, place) =>
      `${share} времени роботы пытаются отдать энергию, когда союзника впереди нет. ` +
      `Чаще всего это происходит на команде ${place}.`,
    "no-attacks": () => "Враги кусают ваших роботов, а те ни разу не укусили в ответ.",
    "no-division": (_, place) =>
      `Роботу хватает энергии, чтобы разделиться, но он всё отдыхает на команде ${place}. ` +
      "Робот делится, только когда шагает.",
  },
};

const strings: Bilingual<typeof en> = { en, ru };

const LESSONS: Readonly<Record<ArmyFault, string>> = {
  "jumping": "advice#unroll",
  "asking": "advice#think-for-free",
  "turning": "advice#think-for-free",
  "bumping": "advice#failures",
  "pushing": "advice#failures",
  "missing": "advice#failures",
  "spilling": "division#transfer",
  "no-attacks": "advice#failures",
  "no-division": "division",
};

export const autowarCoach: CoachViews<ArmyFault> = {
  describe({ kind, part, share }, { text, lang }): string {
    const t = strings[lang];
    const place = part === null ? "" : t.place(commandText(text, part), commandLine(text, part));
    return t.faults[kind](`${Math.max(1, Math.round(100 * share))}%`, place);
  },
  lesson: ({ kind }) => `/manual/autowar/${LESSONS[kind]}`,
};
