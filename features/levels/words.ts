// What a game calls its sizes, times and missed goals. The command line reads these too.
import type { Diagnostic, Values } from "../../engine/diagnostic.ts";
import type { Bilingual } from "../../platform/language.ts";

export interface LevelWords {
  /** "3 commands". */
  size(size: number): string;
  /** "40 ticks". */
  time(time: number): string;
  /**
   * By the part of a code after `goal.`. A battle's has `found`, `tick`, and `least` or `most`.
   * They never say "you", since a teacher reads them of a pupil's bot too.
   */
  misses: Record<string, (values: Values) => string>;
}

/** What a trial missed, as a sentence. */
export function describeMiss({ misses }: LevelWords, { code, values }: Diagnostic): string {
  return misses[code.replace("goal.", "")](values);
}

/** Words a figure that is out of bounds: "Enemy robots left: 2. There must be none." */
export const outOfBounds: Bilingual<(figure: string) => (values: Values) => string> = {
  en: (figure) => ({ found, least, most }) =>
    `${figure}: ${found}. ${
      least !== undefined
        ? `The goal is at least ${least}.`
        : most === 0
        ? "There must be none."
        : `The most allowed is ${most}.`
    }`,
  ru: (figure) => ({ found, least, most }) =>
    `${figure}: ${found}. ${
      least !== undefined
        ? `Нужно не меньше ${least}.`
        : most === 0
        ? "А должно быть 0."
        : `Можно не больше ${most}.`
    }`,
};

/** The same for ticks, and for battles, in any battle game. */
export const commonMisses: Bilingual<LevelWords["misses"]> = {
  en: {
    win: ({ found }) =>
      found
        ? "The bot won, but in this level it must not win."
        : "The bot did not win this battle.",
    ticks: outOfBounds.en("Ticks that the battle lasted"),
  },
  ru: {
    win: ({ found }) =>
      found ? "Бот победил, а в этом уровне побеждать нельзя." : "Бот не выиграл этот бой.",
    ticks: outOfBounds.ru("Длина боя в тактах"),
  },
};
