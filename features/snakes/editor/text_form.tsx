import type { JSX } from "preact";
import type { Span } from "../../../engine/diagnostic.ts";
import { ELEMENTS } from "../../../engine/snakes/card.ts";
import { cardSpans } from "../../../engine/snakes/parse.ts";
import { ANY_WORD, HEAD_WORD, SYMBOLS } from "../../../engine/snakes/symbols.ts";
import { splitLines } from "../../../engine/text/lines.ts";
import { CodeEditor } from "../../../platform/editor/code_editor.tsx";
import { wordProblems } from "../../../platform/editor/problems.ts";
import type { Token, TokenKind } from "../../../platform/editor/tokens.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { snakesWording } from "../diagnostics.ts";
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

const TITLE = /^(\s*card\b(?:\s+(?:and|or)\b)?(?:\s*\(off\))?)(.*)$/is;
const HEADER = /^(\s*\p{L}+\s*:)(.*)$/su;
const CELL = /!?[_#btHBT][1-5]?|@/g;

/** Own parts, enemy parts and the rest each get a colour, as they do on a card. */
function highlightSnake(text: string): Token[] {
  return splitLines(text).flatMap(({ text, from }): Token[] => {
    const title = TITLE.exec(text);
    const keyword = (title ?? HEADER.exec(text))?.[1];
    if (!keyword) return cellTokens(text, from);
    const split = from + keyword.length;
    const note: Token = { kind: "comment", from: split, to: from + text.length };
    return [{ kind: "command", from, to: split }, ...title?.[2] ? [note] : []];
  });
}

function cellTokens(row: string, start: number): Token[] {
  return [...row.matchAll(CELL)].map(({ 0: word, index }) => ({
    kind: kindOf(word),
    from: start + index,
    to: start + index + word.length,
  }));
}

function kindOf(word: string): TokenKind {
  return /[@bt]/.test(word) ? "label" : /[HBT]/.test(word) ? "number" : "register";
}
