import type { JSX, TargetedKeyboardEvent } from "preact";
import { cardEditorStrings } from "../../../content/strings/card_editor.ts";
import { passportStrings } from "../../../content/strings/passport.ts";
import { isStillLocked } from "../../../services/snakes/locks.ts";
import type { SnakeDocument } from "../../../services/snakes/snake_document.ts";
import { useStrings } from "../../site.tsx";
import { Notice } from "../../ui/notice.tsx";
import { type Activity, CardStrip } from "./card_strip.tsx";
import { CardWorkbench } from "./card_workbench.tsx";
import { LockedSnake } from "./locked_snake.tsx";
import { PassportForm } from "./passport_form.tsx";
import { TextForm } from "./text_form.tsx";

interface SnakeEditorProps {
  document: SnakeDocument;
  compact?: boolean;
  activity?: Activity;
}

export function SnakeEditor({ document, compact, activity }: SnakeEditorProps): JSX.Element {
  const t = useStrings(cardEditorStrings);
  const { passport } = useStrings(passportStrings);
  if (isStillLocked(document.text.value)) return <LockedSnake document={document} />;
  const isBroken = !document.parsed.value.ok;
  return (
    <div class="snake-editor">
      <div class="snake-editor-columns">
        <div class="stack" onKeyDown={(event) => undoByKey(event, document)}>
          {isBroken && <BrokenText document={document} />}
          <div class="stack snake-editor-cards" inert={isBroken}>
            <CardStrip document={document} activity={activity} />
            <CardWorkbench document={document} />
          </div>
        </div>
        <div>
          <details class="snake-editor-part" open={!compact || isBroken}>
            <summary>{t.text}</summary>
            <TextForm document={document} />
          </details>
          {!compact && (
            <details class="snake-editor-part" inert={isBroken}>
              <summary>{passport}</summary>
              <PassportForm document={document} />
            </details>
          )}
        </div>
      </div>
    </div>
  );
}

function BrokenText({ document }: { document: SnakeDocument }): JSX.Element {
  const t = useStrings(cardEditorStrings);
  if (document.snake.value.cards.length === 0) {
    return <Notice tone="warning">{t.badTextOnly}</Notice>;
  }
  return (
    <Notice tone="warning">
      <div class="row">
        {t.badText}
        <button type="button" class="button" onClick={() => document.restoreText()}>
          {t.restoreText}
        </button>
      </div>
    </Notice>
  );
}

function undoByKey(event: TargetedKeyboardEvent<HTMLElement>, document: SnakeDocument): void {
  if (!(event.ctrlKey || event.metaKey) || !["KeyZ", "KeyY"].includes(event.code)) return;
  event.preventDefault();
  if (event.code === "KeyY" || event.shiftKey) document.redo();
  else document.undo();
}
