import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { blankCard, type Card } from "../../../engine/snakes/card.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { PLUS } from "../../../platform/ui/icons.ts";
import { Segmented } from "../../../platform/ui/segmented.tsx";
import { History } from "./card_actions.tsx";
import type { Brush } from "./card_edits.ts";
import { CardGrid } from "./card_grid.tsx";
import { CardReading } from "./card_reading.tsx";
import { GroupPalette } from "./group_palette.tsx";
import { brushForKey, Palette } from "./palette.tsx";
import type { SnakeDocument } from "./snake_document.ts";
import { cardEditorStrings } from "./strings.ts";
import { TextForm } from "./text_form.tsx";

const FIRST_BRUSH: Brush = { tool: "enemyTail", negated: false, group: null };
const SIDES = ["palette", "text"] as const;

/** The card in hand, with the palette or the text form beside it. */
export function Easel({ doc, card }: { doc: SnakeDocument; card?: Card }): JSX.Element {
  const t = useStrings(cardEditorStrings);
  const [brush, setBrush] = useState(FIRST_BRUSH);
  const [side, setSide] = useState<typeof SIDES[number]>("palette");
  const isBroken = !doc.parsed.value.ok;
  useEffect(() => void (isBroken && setSide("text")), [isBroken]);

  function onKeyDown(event: KeyboardEvent): void {
    const picked = brushForKey(brush, event);
    if (!picked) return;
    event.preventDefault();
    setBrush(picked);
  }

  return (
    <div class="easel" data-side={side}>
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
      <div class="easel-head">
        <Segmented
          label={t.beside}
          hideLabel
          options={SIDES.map((value) => ({ value, label: t[value] }))}
          value={side}
          onChange={(side) => setSide(side)}
        />
        <History doc={doc} />
      </div>
      <div class="easel-side">
        <div
          class="easel-palettes"
          hidden={side !== "palette"}
          inert={isBroken || !card}
          onKeyDown={onKeyDown}
        >
          <Palette card={card ?? blankCard()} brush={brush} onChange={setBrush} />
          <GroupPalette
            brush={brush}
            onBrush={setBrush}
            join={card?.join ?? "and"}
            onJoin={(join) => doc.editCard({ ...card!, join })}
          />
        </div>
        {side === "text" && <TextForm doc={doc} />}
      </div>
      <div class="easel-reading">
        <CardReading doc={doc} card={card} />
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
