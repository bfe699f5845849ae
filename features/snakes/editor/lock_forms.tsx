import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useStrings } from "../../../platform/site_context.tsx";
import { Icon, IconButton } from "../../../platform/ui/icon.tsx";
import { LOCK } from "../../../platform/ui/icons.ts";
import { EYE } from "../icons.ts";
import { lockOf, openLock } from "../locks.ts";
import { passportStrings } from "../passport_strings.ts";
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

interface PasswordFormProps {
  action: string;
  /** Says whether the password was accepted. */
  onSubmit(password: string): Promise<boolean>;
}

export function PasswordForm({ action, onSubmit }: PasswordFormProps): JSX.Element {
  const t = useStrings(passportStrings);
  const [password, setPassword] = useState("");
  const [shown, setShown] = useState(false);
  const [refused, setRefused] = useState(false);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    setRefused(!await onSubmit(password));
  }

  return (
    <form class="password-form" onSubmit={submit}>
      <label class="field">
        <span>{t.password}</span>
        <input
          type={shown ? "text" : "password"}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={password}
          aria-invalid={refused}
          onInput={(event) => {
            setPassword(event.currentTarget.value);
            setRefused(false);
          }}
        />
      </label>
      <IconButton
        shape={EYE}
        label={t.showPassword}
        aria-pressed={shown}
        onClick={() => setShown(!shown)}
      />
      <button type="submit" class="button" disabled={password === ""}>{action}</button>
      {refused && <p class="field-error" role="alert">{t.wrongPassword}</p>}
    </form>
  );
}
