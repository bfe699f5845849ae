import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { editorStrings } from "../../content/strings/editor.ts";
import { positionAt, splitLines } from "../../engine/text/lines.ts";
import { useStrings } from "../site.tsx";
import type { Control, Problem } from "./editor_props.ts";

interface ProblemListProps {
  text: string;
  problems: readonly Problem[];
  control: Control;
  canFix: boolean;
}

/** The first problem and a fold with the rest, so that none needs a mouse to be read or fixed. */
export function ProblemList({ text, problems, control, canFix }: ProblemListProps): VNode {
  const words = useStrings(editorStrings);
  const lines = useMemo(() => splitLines(text), [text]);
  const [first, ...rest] = problems;

  const row = ({ severity, message, span, fix }: Problem): VNode => (
    <div class={`problem problem-${severity}`}>
      <button
        type="button"
        class="problem-text"
        onClick={() =>
          control((editor) => editor.select(span ?? { from: 0, to: 0 }))}
      >
        <b>
          {words.problemAt(words.severity[severity], span && positionAt(lines, span.from).line)}
        </b>{" "}
        {message}
      </button>
      {fix && canFix && (
        <button
          type="button"
          class="problem-fix"
          onClick={() => control((editor) => editor.applyFix(fix))}
        >
          {words.fix(fix.insert, fix.from === fix.to)}
        </button>
      )}
    </div>
  );

  return (
    <div class="problem-list">
      <div role="status">{first && row(first)}</div>
      {rest.length > 0 && (
        <details>
          <summary>{words.moreProblems(rest.length)}</summary>
          <div class="problem-rest">{rest.map(row)}</div>
        </details>
      )}
    </div>
  );
}
