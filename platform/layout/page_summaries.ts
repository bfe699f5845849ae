import type { Bilingual, Language } from "../language.ts";
import { layoutStrings } from "./strings.ts";

/** What a tab, a search engine and a link preview say of a page. */
export interface PageSummary {
  title: string;
  description: string;
}

const DESCRIPTIONS: Record<string, Bilingual<string>> = {
  "": {
    en: "Three Russian programming games in your browser: robot armies, snakes and a calculator.",
    ru: "Три игры для программистов прямо в браузере: армии роботов, змеи и калькулятор.",
  },
  "/play": {
    en: "Learn to program robots, snakes and a calculator, one short level at a time.",
    ru: "Короткие уровни, которые учат программировать роботов, змей и калькулятор.",
  },
  "/challenge": {
    en: "A friend's bot challenges you. Can you beat it?",
    ru: "Бот друга бросает вам вызов. Сумеете победить?",
  },
  "/climb": {
    en: "Watch your bot fight one of ours, improve it, and go up a rung.",
    ru: "Смотрите бой своего бота с нашим, улучшайте его и поднимайтесь на ступень выше.",
  },
  "/homework": {
    en: "A programming level as homework: solve it, hand it in as a link, and have it marked.",
    ru: "Уровень как домашнее задание: решить, сдать ссылкой и проверить.",
  },
  "/embed": {
    en: "Watch a battle between bots that people have programmed.",
    ru: "Посмотрите, как сражаются боты, которых запрограммировали люди.",
  },
  "/autowar": {
    en: "Program an army of dividing robots, then watch and debug the battle.",
    ru: "Запрограммируйте армию делящихся роботов, смотрите бой и отлаживайте его.",
  },
  "/snakes": {
    en: "Teach a snake with nine picture cards, and see why it made each move.",
    ru: "Научите змею девятью карточками и узнайте причину каждого её хода.",
  },
  "/mk61": {
    en:
      "An exact working copy of the Soviet programmable calculator, with an editor and a debugger.",
    ru:
      "Точная работающая копия советского программируемого калькулятора с редактором и отладчиком.",
  },
  "/sea-battle": {
    en: "Play Sea Battle against a program that fits in the 105 steps of an MK-61.",
    ru: "Сыграйте в морской бой с программой, которая умещается в 105 шагов МК-61.",
  },
  "/manual": {
    en: "Learn all three games from examples that run in place, and from exercises.",
    ru: "Все три игры на примерах, которые работают прямо на странице, и в упражнениях.",
  },
  "/library": {
    en: "Your bots and programs, their earlier revisions, and backups.",
    ru: "Ваши боты и программы, их прежние версии и резервные копии.",
  },
  "/match": {
    en: "Play many rounds to learn which bot is really better.",
    ru: "Сыграйте много раундов и узнайте, какой бот действительно сильнее.",
  },
  "/tournament": {
    en: "A tournament in which your bots, your friends' and ours all play each other.",
    ru: "Турнир, в котором каждый играет с каждым: ваши боты, боты друзей и наши.",
  },
  "/ladder": {
    en: "Beat the built-in bots one at a time, from the weakest to the champion.",
    ru: "Победите встроенных ботов по очереди, от самого слабого до чемпиона.",
  },
  "/trainer": {
    en: "Improve a bot by trying many small random changes and keeping those that help.",
    ru: "Тренер улучшает бота: пробует много случайных изменений и оставляет полезные.",
  },
};

/** Takes a path without its language, such as `/snakes/ladder`, and an article's own words. */
export function summarise(path: string, lang: Language, article?: PageSummary): PageSummary {
  const { name, nav, gameNav, otherPages } = layoutStrings[lang];
  const names: Record<string, string> = { ...gameNav, ...nav, ...otherPages };
  const parts = path.match(/\/[^/]+/g)?.reverse() ?? [];
  return {
    title: [article?.title, ...parts.slice(article ? 1 : 0).map((part) => names[part]), name]
      .filter(Boolean).join(" · "),
    description: article?.description ?? (DESCRIPTIONS[parts[0]] ?? DESCRIPTIONS[""])[lang],
  };
}
