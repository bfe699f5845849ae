import type { TeamTotals } from "../../engine/autowar/types.ts";
import { type Bilingual, countEn, countRu } from "../language.ts";

const en = {
  tabs: { code: "Code", debugger: "Debugger", profile: "Profile", sandbox: "Sandbox" },
  program: "Your bot's program",
  blank: "* Walks, and turns when something is in its way.\nwalk: F.turn G.walk\nturn: W\n",
  fieldSize: "Field size",
  totals: ({ robots, energy }: TeamTotals): string =>
    `${countEn(robots, "robot")} · ${energy.toLocaleString("en")} energy`,
};

const ru: typeof en = {
  tabs: { code: "Код", debugger: "Отладчик", profile: "Профиль", sandbox: "Песочница" },
  program: "Программа вашего бота",
  blank: "* Идёт вперёд, а перед помехой сворачивает.\nwalk: F.turn G.walk\nturn: W\n",
  fieldSize: "Размер поля",
  totals: ({ robots, energy }) =>
    `${countRu(robots, "робот", "робота", "роботов")} · энергия ${energy.toLocaleString("ru")}`,
};

export const autowarStrings: Bilingual<typeof en> = { en, ru };
