import type { JSX } from "preact";
import { useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { LOCK } from "../../../platform/ui/icons.ts";
import { lockOf, openLock } from "../locks.ts";
import { passportStrings } from "../passport_strings.ts";
import { PasswordForm } from "./password_form.tsx";
import type { SnakeDocument } from "./snake_document.ts";

/** What stands in for the editor until the password is given: the passport, and no cards. */
export function LockedSnake({ doc }: { doc: SnakeDocument }): JSX.Element {
  const t = useStrings(passportStrings);
  const snake = doc.snake.value;
  const lines = (["name", "author", "about"] as const).filter((key) => snake[key]);
  return (
    <div class="locked-snake stack">
      <h2>
        <Icon shape={LOCK} />
        {t.locked}
      </h2>
      <p>{t.lockedHint}</p>
      {lines.length > 0 && (
        <dl>
          {lines.map((key) => (
            <div key={key}>
              <dt class="muted">{t[key]}</dt>
              <dd>{snake[key]}</dd>
            </div>
          ))}
        </dl>
      )}
      <PasswordForm
        action={t.unlock}
        onSubmit={(password) => openLock(lockOf(doc.text.peek()), password)}
      />
      <p class="muted">{t.courtesy}</p>
      {doc.canUndo.value && (
        <button
          type="button"
          class="button"
          onClick={() => doc.undo()}
        >
          {t.undoLock}
        </button>
      )}
    </div>
  );
}
