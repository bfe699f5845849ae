import type { Diagnostic, Fix } from "../../engine/diagnostic.ts";
import type { Language } from "../language.ts";
import { word, type Wording } from "../wording.ts";
import type { Problem } from "./editor_props.ts";

/** More would slow typing down and tell nobody anything. */
const MOST_PROBLEMS = 200;

const URGENCY = { error: 0, warning: 1, note: 2 };

/** A parser's diagnostics as the editor takes them: in words, errors first. */
export function wordProblems(
  wording: Wording,
  diagnostics: readonly Diagnostic[],
  language: Language,
): Problem[] {
  return diagnostics
    .toSorted((a, b) => URGENCY[a.severity] - URGENCY[b.severity])
    .slice(0, MOST_PROBLEMS)
    .map((diagnostic) => ({
      severity: diagnostic.severity,
      message: word(wording, diagnostic, language),
      span: diagnostic.span,
      fix: diagnostic.fix,
    }));
}

/** The fixes that can be made together unseen: the certain ones that do not overlap. */
export function routineFixes(problems: readonly Problem[]): Fix[] {
  const fixes = problems.flatMap(({ fix }) => fix?.certain ? [fix] : []);
  let end = -1;
  return fixes.sort((a, b) => a.from - b.from).filter(({ from, to }) => {
    const isClear = from > end;
    if (isClear) end = to;
    return isClear;
  });
}
