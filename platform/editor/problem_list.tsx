import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { positionAt, splitLines } from "../../engine/text/lines.ts";
import { useStrings } from "../site_context.tsx";
import type { Control, Problem } from "./editor_props.ts";
import { routineFixes } from "./problems.ts";
import { editorStrings } from "./strings.ts";

interface ProblemListProps {
  text: string;
  problems: readonly Problem[];
  control: Control;
  canFix: boolean;
}

/**
 * The first error, or a lone warning, and a fold with the rest, so that none needs a mouse to be
 * read or fixed.
 */
export function ProblemList({ text, problems, control, canFix }: ProblemListProps): VNode {
  const words = useStrings(editorStrings);
  const lines = useMemo(() => problems.length > 0 ? splitLines(text) : [], [text, problems]);
  const first = problems.length === 1 || problems[0]?.severity === "error" ? problems[0] : null;
  const rest = first ? problems.slice(1) : problems;
  const routine = canFix ? routineFixes(problems) : [];

  const row = ({ severity, message, span, fix }: Problem): VNode => {
    const line = span && positionAt(lines, span.from).line;
    const show = (): void => control((editor) => editor.select(span ?? { from: 0, to: 0 }));
    return (
      <div class={`problem problem-${severity}`}>
        <button type="button" class="problem-text" onClick={show}>
          <b>{words.problemAt(words.severity[severity], line)}</b> {message}
        </button>
        {fix && canFix && (
          <button
            type="button"
            class="problem-fix"
            onClick={() => control((editor) => editor.applyFixes([fix]))}
          >
            {words.fix(fix.insert, fix.from === fix.to)}
          </button>
        )}
      </div>
    );
  };

  return (
    <div class="problem-list">
      <div role="status">{first && row(first)}</div>
      {rest.length > 0 && (
        <div class="problem-fold">
          <details>
            <summary>{(first ? words.moreProblems : words.problems)(rest.length)}</summary>
            <div class="problem-rest">{rest.map(row)}</div>
          </details>
          {routine.length > 1 && (
            <button
              type="button"
              class="problem-fix"
              onClick={() => control((editor) => editor.applyFixes(routine))}
            >
              {words.fixMany(routine.length, routine.length === problems.length)}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
