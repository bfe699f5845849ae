import type { Bilingual } from "../../language.ts";

/** CodeMirror's own phrases, by their English. */
export const codeMirrorPhrases: Bilingual<Record<string, string>> = {
  en: {},
  ru: {
    "Control character": "Управляющий символ",
    "Selection deleted": "Выделенное удалено",
    "Completions": "Подсказки",
    "Diagnostics": "Замечания",
    "No diagnostics": "Замечаний нет",
    "close": "закрыть",
  },
};
