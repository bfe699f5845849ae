import { type Bilingual, countEn, countRu } from "../../platform/language.ts";

const en = {
  tabs: { code: "Code", debugger: "Debugger", profile: "Profile", sandbox: "Sandbox" },
  program: "Your bot's program",
  blank: "* Walks, and turns when something is in its way.\nwalk: F.turn G.walk\nturn: W\n",
  robots: (count: number): string => countEn(count, "robot"),
  energy: "energy",
};

const ru: typeof en = {
  tabs: { code: "Код", debugger: "Отладчик", profile: "Профиль", sandbox: "Песочница" },
  program: "Программа вашего бота",
  blank: "* Идёт вперёд, а перед помехой сворачивает.\nwalk: F.turn G.walk\nturn: W\n",
  robots: (count) => countRu(count, "робот", "робота", "роботов"),
  energy: "энергия",
};

export const autowarStrings: Bilingual<typeof en> = { en, ru };
