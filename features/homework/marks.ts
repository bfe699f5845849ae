// Grading for the homework pages: in the worker, and again whenever the level or a text changes.
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Diagnostic } from "../../engine/diagnostic.ts";
import { type Mark, markOf } from "../../engine/levels/gradebook.ts";
import type { Level } from "../../engine/levels/level.ts";
import { commonWording } from "../../platform/common_diagnostics.ts";
import { useGames } from "../../platform/game_views.ts";
import { useSite } from "../../platform/site_context.tsx";
import { tabStorage } from "../../platform/store/web_storage.ts";
import { word } from "../../platform/wording.ts";
import { checkPlayable, engineFailure, Grader } from "../levels/grader.ts";
import type { LevelWords } from "../levels/words.ts";
import { tidyAuthor } from "../links/author.tsx";
import { Report } from "./report.ts";

/** Typing is given this long to go on. */
const DELAY = 200;

export interface Marks {
  /** By text. It fills as the work goes on. */
  marks: ReadonlyMap<string, Mark>;
  /** Why the level cannot be played, or the engine failed. */
  problems: Diagnostic[] | null;
}

interface MarksOptions {
  isPaused?: boolean;
  /** Keeps the marks in this tab under that name, so that Back need not wait for them again. */
  keptAs?: string;
}

/** Marks each text once, in order. The level must have passed `readLevel`. */
export function useMarks(
  level: Level | null,
  texts: readonly string[],
  { isPaused, keptAs }: MarksOptions = {},
): Marks {
  // Its words and its starting text decide no mark.
  const rules = JSON.stringify(level && { ...level, title: "", task: "", hints: [], start: "" });
  const state = useMemo(() => ({
    marks: new Map(keptAs && level ? recall(keptAs, rules) : []),
    problems: null as Diagnostic[] | null,
  }), [rules]);
  const [, setChanges] = useState(0);

  useEffect(() => {
    if (!level || isPaused) return;
    const grader = new Grader();
    let isWanted = true;
    async function markAll(level: Level): Promise<void> {
      const checked = await checkPlayable(level);
      state.problems = checked.ok ? null : checked.diagnostics;
      for (const text of checked.ok ? texts : []) {
        if (state.marks.has(text)) continue;
        const graded = isWanted && await grader.grade(level, text, { wanted: () => isWanted });
        if (!graded || !isWanted) return;
        state.marks.set(text, markOf(level, text, graded));
        if (keptAs) tabStorage.set(keptAs, JSON.stringify({ rules, marks: [...state.marks] }));
        setChanges((changes) => changes + 1);
      }
    }
    const timer = setTimeout(() => {
      markAll(level)
        .catch((cause) => isWanted && (state.problems = engineFailure(cause).diagnostics))
        .finally(() => {
          grader.close();
          setChanges((changes) => changes + 1);
        });
    }, DELAY);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [state, isPaused, JSON.stringify(texts)]);
  return state;
}

function recall(name: string, rules: string): [string, Mark][] {
  const kept = tabStorage.getJson(name) as { rules: string; marks: [string, Mark][] } | undefined;
  return kept?.rules === rules ? kept.marks : [];
}

export function useReport(level: Level, words: LevelWords): Report {
  const { lang } = useSite();
  const wording = Object.assign({}, commonWording, ...useGames().map((game) => game.wording));
  return new Report(level, words, lang, (problem) => word(wording, problem, lang), tidyAuthor);
}
