import { type Bilingual, countEn, countRu } from "../language.ts";

/** A fix that is longer, or spans lines, is not spelled out on its button. */
function isShort(insert: string): boolean {
  return /^.{1,24}$/.test(insert) && insert.trim() !== "";
}

const en = {
  severity: { error: "Error", warning: "Warning", note: "Note" },
  problemAt: (severity: string, line?: number): string =>
    line ? `${severity}, line ${line}.` : `${severity}.`,
  problems: (count: number): string => countEn(count, "problem"),
  fixMany: (count: number, all: boolean): string => all ? "Fix all" : `Fix ${count}`,
  moreProblems: (count: number): string => countEn(count, "more problem"),
  fix: (insert: string, adds: boolean): string => {
    if (insert === "") return "Remove";
    return isShort(insert) ? `${adds ? "Insert" : "Change to"} “${insert.trim()}”` : "Fix";
  },
};

const ru: typeof en = {
  severity: { error: "Ошибка", warning: "Предупреждение", note: "Примечание" },
  problemAt: (severity, line) => line ? `${severity}, строка ${line}.` : `${severity}.`,
  problems: (count) => countRu(count, "замечание", "замечания", "замечаний"),
  fixMany: (count, all) => `Исправить ${all ? "все" : count}`,
  moreProblems: (count) => `Ещё ${countRu(count, "замечание", "замечания", "замечаний")}`,
  fix: (insert, adds) => {
    if (insert === "") return "Удалить";
    return isShort(insert)
      ? `${adds ? "Вставить" : "Заменить на"} «${insert.trim()}»`
      : "Исправить";
  },
};

export const editorStrings: Bilingual<typeof en> = { en, ru };
