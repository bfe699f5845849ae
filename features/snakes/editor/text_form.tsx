import type { JSX } from "preact";
import type { Span } from "../../../engine/diagnostic.ts";
import { ELEMENTS } from "../../../engine/snakes/card.ts";
import { cardSpans } from "../../../engine/snakes/parse.ts";
import { ANY_WORD, HEAD_WORD, SYMBOLS } from "../../../engine/snakes/symbols.ts";
import { CodeEditor } from "../../../platform/editor/code_editor.tsx";
import { wordProblems } from "../../../platform/editor/problems.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { snakesWording } from "../diagnostics.ts";
import { highlightSnake } from "../highlight.ts";
import type { SnakeDocument } from "./snake_document.ts";
import { cardEditorStrings } from "./strings.ts";

/** The chosen card's title is lit in the text, and the cursor chooses the card that it is in. */
export function TextForm({ doc }: { doc: SnakeDocument }): JSX.Element {
  const t = useStrings(cardEditorStrings);
  const { lang } = useSite();
  const text = doc.text.value;
  const { ok, diagnostics } = doc.parsed.value;
  const titles = cardSpans(text);
  const warnings = (ok ? doc.warnings.value : []).map((warning) => ({
    ...warning,
    span: titles[Number(warning.values.card) - 1],
  }));

  function chooseAt(offset: number): void {
    const index = cardSpans(doc.text.peek()).findLastIndex(({ from }) => from <= offset);
    if (index >= 0) doc.choose(index);
  }

  return (
    <div>
      <CodeEditor
        text={text}
        onChange={(text) => doc.type(text)}
        label={t.textLabel}
        documentId={String(doc.openings.value)}
        wrap={false}
        highlight={highlightSnake}
        problems={wordProblems(snakesWording, [...diagnostics, ...warnings], lang)}
        lit={ok ? titles[doc.chosen.value] : null}
        litContext={wholeCard(text, titles, doc.chosen.value)}
        onCursor={chooseAt}
      />
      <Legend />
    </div>
  );
}

/** From a card's title to the end of its last row. */
function wholeCard(text: string, titles: Span[], index: number): Span | undefined {
  if (!(index in titles)) return undefined;
  return { from: titles[index].from, to: text.slice(0, titles[index + 1]?.from).trimEnd().length };
}

function Legend(): JSX.Element {
  const t = useStrings(cardEditorStrings);
  const signs = [
    [HEAD_WORD, t.tools.head],
    [ANY_WORD, t.any],
    ...ELEMENTS.map((element) => [SYMBOLS[element], t.tools[element]]),
    ["!", t.not],
    ["2…5", t.groupDigit],
  ];
  return (
    <details class="text-legend">
      <summary>{t.legend}</summary>
      <ul>
        {signs.map(([sign, meaning]) => (
          <li key={sign}>
            <kbd>{sign}</kbd> {meaning}
          </li>
        ))}
      </ul>
    </details>
  );
}
