import type { BuiltIn } from "../../../platform/game_views.ts";
import biterEn from "./biter.aw" with { type: "text" };
import callerEn from "./caller.aw" with { type: "text" };
import championEn from "./champion.aw" with { type: "text" };
import clansEn from "./clans.aw" with { type: "text" };
import homebodyEn from "./homebody.aw" with { type: "text" };
import quartermasterEn from "./quartermaster.aw" with { type: "text" };
import relayEn from "./relay.aw" with { type: "text" };
import biterRu from "./ru/biter.aw" with { type: "text" };
import callerRu from "./ru/caller.aw" with { type: "text" };
import championRu from "./ru/champion.aw" with { type: "text" };
import clansRu from "./ru/clans.aw" with { type: "text" };
import homebodyRu from "./ru/homebody.aw" with { type: "text" };
import quartermasterRu from "./ru/quartermaster.aw" with { type: "text" };
import relayRu from "./ru/relay.aw" with { type: "text" };
import sentryRu from "./ru/sentry.aw" with { type: "text" };
import sowerRu from "./ru/sower.aw" with { type: "text" };
import sprinterRu from "./ru/sprinter.aw" with { type: "text" };
import walkerRu from "./ru/walker.aw" with { type: "text" };
import sentryEn from "./sentry.aw" with { type: "text" };
import sowerEn from "./sower.aw" with { type: "text" };
import sprinterEn from "./sprinter.aw" with { type: "text" };
import walkerEn from "./walker.aw" with { type: "text" };

/** Weakest first: this is the ladder. */
export const AUTOWAR_BOTS: BuiltIn[] = [
  {
    id: "walker",
    name: { en: "Walker", ru: "Ходок" },
    summary: {
      en: "Three lines: walks, multiplies and never fights.",
      ru: "Три строки: ходит, размножается и никогда не дерётся.",
    },
    text: { en: walkerEn, ru: walkerRu },
  },
  {
    id: "homebody",
    name: { en: "Homebody", ru: "Домосед" },
    summary: { en: "Keeps close to where it was born.", ru: "Держится места, где родился." },
    text: { en: homebodyEn, ru: homebodyRu },
  },
  {
    id: "biter",
    name: { en: "Biter", ru: "Кусака" },
    summary: {
      en: "Walks, and bites whatever enemy it meets.",
      ru: "Идёт и кусает каждого встречного врага.",
    },
    text: { en: biterEn, ru: biterRu },
  },
  {
    id: "caller",
    name: { en: "Caller", ru: "Связист" },
    summary: {
      en: "Calls for help, and flees when it is losing.",
      ru: "Зовёт на помощь и бежит, если проигрывает.",
    },
    text: { en: callerEn, ru: callerRu },
  },
  {
    id: "clans",
    name: { en: "Clans", ru: "Кланы" },
    summary: {
      en: "Farmers and raiders, told apart by an inherited register.",
      ru: "Пахари и налётчики: ремесло зависит от унаследованного регистра.",
    },
    text: { en: clansEn, ru: clansRu },
  },
  {
    id: "quartermaster",
    name: { en: "Quartermaster", ru: "Интендант" },
    summary: {
      en: "The rear passes its energy up to the front line.",
      ru: "Тыл передаёт энергию на передовую.",
    },
    text: { en: quartermasterEn, ru: quartermasterRu },
  },
  {
    id: "sprinter",
    name: { en: "Sprinter", ru: "Спринтер" },
    summary: {
      en: "Unrolled loops make its army grow faster.",
      ru: "Развёрнутые циклы ускоряют рост армии.",
    },
    text: { en: sprinterEn, ru: sprinterRu },
  },
  {
    id: "sentry",
    name: { en: "Sentry", ru: "Часовой" },
    summary: {
      en: "Rests in a crowd, and turns to face its enemies.",
      ru: "Отдыхает в толпе и поворачивается лицом к врагу.",
    },
    text: { en: sentryEn, ru: sentryRu },
  },
  {
    id: "sower",
    name: { en: "Sower", ru: "Сеятель" },
    summary: {
      en: "Takes the energy back from each child, and divides again at once.",
      ru: "Забирает энергию у каждого потомка и тут же делится снова.",
    },
    text: { en: sowerEn, ru: sowerRu },
  },
  {
    id: "relay",
    name: { en: "Relay", ru: "Эстафета" },
    summary: {
      en: "Seedlings pass their energy along the row to start new rows.",
      ru: "Ростки передают энергию вдоль ряда, и начинаются новые ряды.",
    },
    text: { en: relayEn, ru: relayRu },
  },
  {
    id: "champion",
    name: { en: "Champion", ru: "Чемпион" },
    summary: {
      en: "The strongest bot that we could make in 100 commands.",
      ru: "Самый сильный бот, какой нам удалось уложить в 100 команд.",
    },
    text: { en: championEn, ru: championRu },
  },
];
