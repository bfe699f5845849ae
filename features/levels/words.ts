// What a game calls its sizes, times and missed goals. The command line reads these too.
import type { Diagnostic, Values } from "../../engine/diagnostic.ts";
import type { Bilingual } from "../../platform/language.ts";

export interface LevelWords {
  /** "3 commands". */
  size(size: number): string;
  /** "40 ticks". */
  time(time: number): string;
  /** By the part of a code after `goal.`. A battle's has `found`, `tick`, and `least` or `most`. */
  misses: Record<string, (values: Values) => string>;
}

/** What a trial missed, as a sentence. */
export function describeMiss({ misses }: LevelWords, { code, values }: Diagnostic): string {
  return misses[code.replace("goal.", "")](values);
}

/** Words a figure that is out of bounds: "Your robots at the end: 12. You need at least 30." */
export const outOfBounds: Bilingual<(figure: string) => (values: Values) => string> = {
  en: (figure) => ({ found, least, most }) =>
    `${figure}: ${found}. ${
      least !== undefined
        ? `You need at least ${least}.`
        : most === 0
        ? "There must be none."
        : `The most allowed is ${most}.`
    }`,
  ru: (figure) => ({ found, least, most }) =>
    `${figure}: ${found}. ${
      least !== undefined
        ? `Нужно не меньше ${least}.`
        : most === 0
        ? "А нужно 0."
        : `Можно не больше ${most}.`
    }`,
};

/** The same for ticks, and for battles, in any battle game. */
export const commonMisses: Bilingual<LevelWords["misses"]> = {
  en: {
    win: ({ found }) => found ? "You won, and here you must not." : "You did not win this battle.",
    ticks: outOfBounds.en("Ticks that the battle lasted"),
  },
  ru: {
    win: ({ found }) => found ? "Вы победили, а здесь этого нельзя." : "Этот бой вы не выиграли.",
    ticks: outOfBounds.ru("Бой длился тактов"),
  },
};
