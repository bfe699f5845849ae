import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { blankCard, type Card } from "../../../engine/snakes/card.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { PLUS } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { Segmented } from "../../../platform/ui/segmented.tsx";
import { word } from "../../../platform/wording.ts";
import { cardSentence } from "../card_sentence.ts";
import { snakesWording } from "../diagnostics.ts";
import { UndoButtons } from "./card_actions.tsx";
import { anyOfThem } from "./card_edits.ts";
import { CardGrid } from "./card_grid.tsx";
import { brushForKey, GroupPalette, Palette, useFirstBrush, useIsOffered } from "./palette.tsx";
import type { SnakeDocument } from "./snake_document.ts";
import { cardEditorStrings } from "./strings.ts";
import { TextForm } from "./text_form.tsx";

const PANES = ["palette", "text"] as const;
type Pane = typeof PANES[number];

/** The chosen card, with the palette or the text form beside it. */
export function CardEditor({ doc, card }: { doc: SnakeDocument; card?: Card }): JSX.Element {
  const t = useStrings(cardEditorStrings);
  const [brush, setBrush] = useState(useFirstBrush());
  const isOffered = useIsOffered();
  const [pane, setPane] = useState<Pane>("palette");
  const head = useRef<HTMLDivElement>(null);
  const isBroken = !doc.parsed.value.ok;
  useEffect(() => void (isBroken && setPane("text")), [isBroken]);

  function choosePane(pane: Pane): void {
    setPane(pane);
    // On a phone the text takes the card's place, which may be scrolled out of view.
    if (pane !== "text") return;
    requestAnimationFrame(() => head.current?.scrollIntoView({ block: "nearest" }));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const picked = brushForKey(brush, event);
    if (!picked || !isOffered(picked.tool) || (picked.negated && !isOffered("not"))) return;
    event.preventDefault();
    setBrush(picked);
  }

  return (
    <div class="easel" data-side={pane}>
      <div class="easel-card" inert={isBroken} onKeyDown={onKeyDown}>
        {card
          ? (
            <CardGrid
              card={card}
              brush={brush}
              onChange={(card, by) => doc.editCard(card, by)}
            />
          )
          : <NoCards doc={doc} />}
      </div>
      <div ref={head} class="easel-head">
        <Segmented
          label={t.beside}
          hideLabel
          options={PANES.map((value) => ({ value, label: t[value] }))}
          value={pane}
          onChange={choosePane}
        />
        <UndoButtons doc={doc} />
      </div>
      <div class="easel-side">
        <div
          class="easel-palettes"
          hidden={pane !== "palette"}
          inert={isBroken || !card}
          onKeyDown={onKeyDown}
        >
          <Palette card={card ?? blankCard()} brush={brush} onChange={setBrush} />
          {isOffered("groups") && (
            <GroupPalette
              brush={brush}
              onBrush={setBrush}
              join={card?.join ?? "and"}
              onJoin={(join) => doc.editCard({ ...card!, join })}
            />
          )}
        </div>
        {pane === "text" && <TextForm doc={doc} />}
      </div>
      <div class="easel-reading">
        <CardDescription doc={doc} card={card} />
      </div>
    </div>
  );
}

function NoCards({ doc }: { doc: SnakeDocument }): JSX.Element {
  const t = useStrings(cardEditorStrings);
  if (!doc.parsed.value.ok) return <div class="easel-empty" />;
  return (
    <div class="easel-empty">
      <p>{t.noCards}</p>
      <button
        type="button"
        class="button primary"
        onClick={() => doc.insertCard(blankCard(), 0)}
      >
        <Icon shape={PLUS} />
        {t.addFirst}
      </button>
    </div>
  );
}

interface DescriptionProps {
  doc: SnakeDocument;
  card?: Card;
}

/** What the card says in a sentence, and what is wrong with it. */
function CardDescription({ doc, card }: DescriptionProps): JSX.Element | null {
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

function BrokenText({ doc, card }: DescriptionProps): JSX.Element {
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

function Advice({ doc, card }: Required<DescriptionProps>): JSX.Element | null {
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
