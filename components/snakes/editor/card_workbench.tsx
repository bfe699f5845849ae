import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { snakesWording } from "../../../content/diagnostics/snakes.ts";
import { word } from "../../../content/diagnostics/wording.ts";
import { cardEditorStrings } from "../../../content/strings/card_editor.ts";
import { blankCard, type Card } from "../../../engine/snakes/card.ts";
import { anyOfThem, type Brush } from "../../../services/snakes/card_edits.ts";
import { cardSentence } from "../../../services/snakes/card_sentence.ts";
import type { SnakeDocument } from "../../../services/snakes/snake_document.ts";
import { useSite, useStrings } from "../../site.tsx";
import { Icon } from "../../ui/icon.tsx";
import { PLUS } from "../../ui/icons.ts";
import { Notice } from "../../ui/notice.tsx";
import { CardActions, History } from "./card_actions.tsx";
import { CardGrid } from "./card_grid.tsx";
import { GroupPalette } from "./group_palette.tsx";
import { brushForKey, Palette } from "./palette.tsx";

const FIRST_BRUSH: Brush = { tool: "enemyTail", negated: false, group: null };

/** The card in hand, with all that works on it. */
export function CardWorkbench({ document }: { document: SnakeDocument }): JSX.Element {
  const t = useStrings(cardEditorStrings);
  const { lang } = useSite();
  const [brush, setBrush] = useState(FIRST_BRUSH);
  const { cards } = document.snake.value;
  const chosen = document.chosen.value;
  const card = cards[chosen];
  if (!card) return <NoCards document={document} />;

  function onKeyDown(event: KeyboardEvent): void {
    const picked = brushForKey(brush, event);
    if (!picked) return;
    event.preventDefault();
    setBrush(picked);
  }

  return (
    <div class="card-workbench">
      <div class="card-workbench-head">
        <input
          class="card-workbench-note"
          aria-label={`${t.cardOf(chosen + 1, cards.length)}: ${t.note}`}
          placeholder={t.notePlaceholder}
          value={card.note}
          onInput={(event) =>
            document.editCard({ ...card, note: event.currentTarget.value }, "note")}
        />
        <History document={document} />
      </div>
      <div class="card-workbench-easel" onKeyDown={onKeyDown}>
        <CardGrid card={card} brush={brush} onChange={(card, by) => document.editCard(card, by)} />
        <Palette card={card} brush={brush} onChange={setBrush} />
      </div>
      <GroupPalette
        brush={brush}
        onBrush={setBrush}
        join={card.join}
        onJoin={(join) => document.editCard({ ...card, join })}
      />
      <p class="card-workbench-sentence" aria-live="polite">
        {cardSentence(card, lang)} <span class="muted">{t.turnsHint}</span>
      </p>
      <Advice document={document} card={card} />
      <CardActions document={document} card={card} />
    </div>
  );
}

function NoCards({ document }: { document: SnakeDocument }): JSX.Element {
  const t = useStrings(cardEditorStrings);
  return (
    <div class="card-workbench-empty stack">
      <p>{t.noCards}</p>
      <div class="row">
        <button
          type="button"
          class="button primary"
          onClick={() => document.insertCard(blankCard(), 0)}
        >
          <Icon shape={PLUS} />
          {t.addFirst}
        </button>
        <History document={document} />
      </div>
    </div>
  );
}

function Advice({ document, card }: { document: SnakeDocument; card: Card }): JSX.Element | null {
  const t = useStrings(cardEditorStrings);
  const { lang } = useSite();
  const number = document.chosen.value + 1;
  const warning = document.warnings.value.find(({ values }) => values.card === number);
  const meant = anyOfThem(card);
  if (!card.enabled) return <Notice>{t.isOff}</Notice>;
  if (!warning && !meant) return null;
  return (
    <Notice tone={warning ? "warning" : "info"}>
      <div class="row">
        {warning ? word(snakesWording, warning, lang) : t.allAtOnce}
        {meant && (
          <button type="button" class="button" onClick={() => document.editCard(meant)}>
            {t.anyOfThem}
          </button>
        )}
      </div>
    </Notice>
  );
}
