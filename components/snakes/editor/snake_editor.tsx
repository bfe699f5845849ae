import type { JSX } from "preact";
import { cardEditorStrings } from "../../../content/strings/card_editor.ts";
import { passportStrings } from "../../../content/strings/passport.ts";
import { isStillLocked } from "../../../services/snakes/locks.ts";
import type { SnakeDocument } from "../../../services/snakes/snake_document.ts";
import { useStrings } from "../../site.tsx";
import { undoByKey } from "../undo_keys.ts";
import { CardActions } from "./card_actions.tsx";
import { type Activity, CardStrip } from "./card_strip.tsx";
import { Easel } from "./easel.tsx";
import { LockedSnake } from "./locked_snake.tsx";
import { PassportForm } from "./passport_form.tsx";

interface SnakeEditorProps {
  document: SnakeDocument;
  compact?: boolean;
  activity?: Activity;
}

/** While the text has an error, only the text can be edited: a stroke would overwrite it. */
export function SnakeEditor({ document, compact, activity }: SnakeEditorProps): JSX.Element {
  const t = useStrings(cardEditorStrings);
  const { passport } = useStrings(passportStrings);
  if (isStillLocked(document.text.value)) return <LockedSnake document={document} />;
  const isBroken = !document.parsed.value.ok;
  const card = document.snake.value.cards[document.chosen.value];
  return (
    <div class="snake-editor" onKeyDown={(event) => undoByKey(event, document)}>
      <div inert={isBroken}>
        <CardStrip document={document} activity={activity} />
      </div>
      <Easel document={document} card={card} />
      <div class="snake-editor-rest" inert={isBroken}>
        {card && <CardActions document={document} card={card} />}
        {card && !compact && (
          <label class="field">
            <span>{t.note(document.chosen.value + 1)}</span>
            <input
              autocomplete="off"
              placeholder={t.notePlaceholder}
              value={card.note}
              onInput={({ currentTarget }) =>
                document.editCard({ ...card, note: currentTarget.value }, "note")}
            />
          </label>
        )}
        {card && !compact && <p class="muted">{t.howCardsWork}</p>}
        {!compact && (
          <details>
            <summary>{passport}</summary>
            <PassportForm document={document} />
          </details>
        )}
      </div>
    </div>
  );
}
