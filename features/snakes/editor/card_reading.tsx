import type { JSX } from "preact";
import type { Card } from "../../../engine/snakes/card.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Notice } from "../../../platform/ui/notice.tsx";
import { word } from "../../../platform/wording.ts";
import { cardSentence } from "../card_sentence.ts";
import { snakesWording } from "../diagnostics.ts";
import { anyOfThem } from "./card_edits.ts";
import type { SnakeDocument } from "./snake_document.ts";
import { cardEditorStrings } from "./strings.ts";

interface Props {
  doc: SnakeDocument;
  card?: Card;
}

/** What the card says in a sentence, and what is wrong with it. */
export function CardReading({ doc, card }: Props): JSX.Element | null {
  const { lang } = useSite();
  if (!doc.parsed.value.ok) return <BrokenText doc={doc} card={card} />;
  if (!card) return null;
  return (
    <>
      <p class="card-sentence" aria-live="polite">
        {card.note.trim() && <b>{card.note}</b>} {cardSentence(card, lang)}
      </p>
      <Advice doc={doc} card={card} />
    </>
  );
}

function BrokenText({ doc, card }: Props): JSX.Element {
  const t = useStrings(cardEditorStrings);
  if (!card) return <Notice tone="warning">{t.badTextOnly}</Notice>;
  return (
    <Notice tone="warning">
      <p>{t.badText}</p>
      <button type="button" class="button" onClick={() => doc.restoreText()}>
        {t.restoreText}
      </button>
    </Notice>
  );
}

function Advice({ doc, card }: Required<Props>): JSX.Element | null {
  const t = useStrings(cardEditorStrings);
  const { lang } = useSite();
  const number = doc.chosen.value + 1;
  const warning = doc.warnings.value.find(({ values }) => values.card === number);
  const meant = anyOfThem(card);
  if (!card.enabled) return <Notice>{t.isOff}</Notice>;
  if (!warning && !meant) return null;
  return (
    <Notice tone={warning ? "warning" : "info"}>
      <p>{warning && word(snakesWording, warning, lang)} {meant && t.allAtOnce}</p>
      {meant && (
        <button type="button" class="button" onClick={() => doc.editCard(meant)}>
          {t.anyOfThem}
        </button>
      )}
    </Notice>
  );
}
