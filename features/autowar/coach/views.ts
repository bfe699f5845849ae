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
      "A jump before a step or a bite wastes a whole tick.",
    "asking": (share, place) =>
      `Your robots spend ${share} of their time thinking, and earn nothing by it. ` +
      `${place} costs most.`,
    "turning": (share, place) =>
      `Your robots spend ${share} of their time turning, and earn nothing by it. ` +
      `${place} costs most.`,
    "bumping": (share, place) =>
      `Your robots spend ${share} of their time bumping into each other, most of all at ${place}.`,
    "pushing": (share, place) =>
      `Your robots spend ${share} of their time pushing at enemies instead of biting, ` +
      `most of all at ${place}.`,
    "missing": (share, place) =>
      `Your robots spend ${share} of their time biting at nothing, most of all at ${place}. ` +
      "Each miss costs energy.",
    "spilling": (share, place) =>
      `Your robots spend ${share} of their time giving energy to nobody, most of all at ${place}.`,
    "no-attacks": () => "Enemies bite your robots, and your robots never bite back.",
    "no-division": (_, place) =>
      `Your robot has enough energy to divide, but rests at ${place}. Only a step divides it.`,
  } as Record<ArmyFault, Sentence>,
};

const ru: typeof en = {
  place: (command, line) => `\`${command}\` в строке ${line}`,
  faults: {
    "jumping": (share, place) =>
      `Роботы теряют ${share} времени на переходах, больше всего — на ${place}. ` +
      "Переход перед шагом или ударом отнимает целый такт.",
    "asking": (share, place) =>
      `${share} времени роботы думают и ничего не зарабатывают. Дороже всего обходится ${place}.`,
    "turning": (share, place) =>
      `${share} времени роботы крутятся на месте и ничего не зарабатывают. ` +
      `Дороже всего обходится ${place}.`,
    "bumping": (share, place) =>
      `${share} времени роботы натыкаются на своих. Дороже всего обходится ${place}.`,
    "pushing": (share, place) =>
      `${share} времени роботы упираются во врага, а не бьют его. Дороже всего обходится ${place}.`,
    "missing": (share, place) =>
      `${share} времени роботы бьют мимо и теряют энергию. Дороже всего обходится ${place}.`,
    "spilling": (share, place) =>
      `${share} времени роботы отдают энергию в пустоту. Дороже всего обходится ${place}.`,
    "no-attacks": () => "Враги бьют ваших роботов, а те ни разу не дали сдачи.",
    "no-division": (_, place) =>
      `Роботу хватает энергии, чтобы разделиться, но он отдыхает: ${place}. ` +
      "Делятся только на ходу.",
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
