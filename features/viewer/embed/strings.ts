import type { Bilingual } from "../../../platform/language.ts";
import type { Wording } from "../../../platform/wording.ts";

const en = {
  about: "Paste this code into the HTML of your site, blog or lesson.",
  kind: "What visitors get",
  battle: "The battle",
  example: "An example to edit",
  aboutBattle: "They see the field and the names. A link opens the bots in the workshop.",
  aboutExample: "They can read the programs, change them and run the battle. Nothing is saved.",
  staysLocked: "A bot with a password stays locked.",
  code: "Code for your page",
  copy: "Copy the code",
  copied: "The code is copied.",
  copyYourself: "The browser would not copy it. The code is selected: copy it from there.",
  preview: "See how it looks",
  open: "Open in Poligon",
  newTab: "(in a new tab)",
};

const ru: typeof en = {
  about: "Вставьте этот код в HTML своего сайта, блога или урока.",
  kind: "Что увидят посетители",
  battle: "Бой",
  example: "Пример с редактором",
  aboutBattle: "Будут видны поле и имена. По ссылке ботов можно открыть в мастерской.",
  aboutExample: "Программы можно читать и менять, а бой — запускать. Правки не сохраняются.",
  staysLocked: "Бот с паролем останется закрытым.",
  code: "Код для вашей страницы",
  copy: "Копировать код",
  copied: "Код скопирован.",
  copyYourself: "Браузер не дал скопировать. Код выделен — скопируйте его сами.",
  preview: "Посмотреть, что получится",
  open: "Открыть в Полигоне",
  newTab: "(в новой вкладке)",
};

export const embedStrings: Bilingual<typeof en> = { en, ru };

export const embedWording: Wording = {
  "embed.not-a-battle": {
    en: () => "This link holds one program, and only a battle can be shown here.",
    ru: () => "В этой ссылке одна программа, а здесь можно показать только бой.",
  },
};
