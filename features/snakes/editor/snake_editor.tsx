import type { JSX } from "preact";
import { useStrings } from "../../../platform/site_context.tsx";
import { undoByKey } from "../../../platform/undo.ts";
import { isStillLocked } from "../locks.ts";
import { passportStrings } from "../passport_strings.ts";
import { CardActions } from "./card_actions.tsx";
import { type Activity, CardStrip } from "./card_strip.tsx";
import { Easel } from "./easel.tsx";
import { LockedSnake } from "./locked_snake.tsx";
import { PassportForm } from "./passport_form.tsx";
import type { SnakeDocument } from "./snake_document.ts";
import { cardEditorStrings } from "./strings.ts";
import { useKeptFocus } from "./use_kept_focus.ts";

interface SnakeEditorProps {
  doc: SnakeDocument;
  /** For an example in the manual: no note field and no passport. */
  compact?: boolean;
  activity?: Activity;
}

const CARD_IN_HAND = ".card-strip [aria-pressed=true], .easel-empty button, .locked-snake input";

export function SnakeEditor(props: SnakeEditorProps): JSX.Element {
  const { doc, compact } = props;
  const root = useKeptFocus(CARD_IN_HAND);
  return (
    <div ref={root} class="snake-editor" data-compact={compact}>
      {isStillLocked(doc.text.value) ? <LockedSnake doc={doc} /> : <OpenSnake {...props} />}
    </div>
  );
}

/** While the text has an error, only the text can be edited: a stroke would overwrite it. */
function OpenSnake({ doc, compact, activity }: SnakeEditorProps): JSX.Element {
  const t = useStrings(cardEditorStrings);
  const { passport } = useStrings(passportStrings);
  const isBroken = !doc.parsed.value.ok;
  const card = doc.snake.value.cards[doc.chosen.value];
  return (
    <div class="open-snake" onKeyDown={(event) => undoByKey(event, doc)}>
      <div inert={isBroken}>
        <CardStrip doc={doc} activity={activity} />
      </div>
      <Easel doc={doc} card={card} />
      <div class="snake-editor-rest" inert={isBroken}>
        {card && <CardActions doc={doc} card={card} />}
        {card && !compact && (
          <label class="field">
            <span>{t.note(doc.chosen.value + 1)}</span>
            <input
              autocomplete="off"
              placeholder={t.notePlaceholder}
              value={card.note}
              onInput={({ currentTarget }) =>
                doc.editCard({ ...card, note: currentTarget.value }, "note")}
            />
          </label>
        )}
        {card && !compact && <p class="muted">{t.howCardsWork}</p>}
        {!compact && (
          <details>
            <summary>{passport}</summary>
            <PassportForm doc={doc} />
          </details>
        )}
      </div>
    </div>
  );
}
