import type { Bilingual } from "../../platform/language.ts";

const en = {
  empty: "empty",
  facings: ["north", "east", "south", "west"],
  robot: (id: number, army: string, facing: string, energy: number): string =>
    `robot ${id} of ${army}, facing ${facing}, energy ${energy}`,
};

const ru: typeof en = {
  empty: "пусто",
  facings: ["север", "восток", "юг", "запад"],
  robot: (id, army, facing, energy) =>
    `робот ${id} армии «${army}», смотрит на ${facing}, энергия ${energy}`,
};

export const autowarBoardStrings: Bilingual<typeof en> = { en, ru };
