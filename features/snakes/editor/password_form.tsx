import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useStrings } from "../../../platform/site_context.tsx";
import { IconButton } from "../../../platform/ui/icon.tsx";
import { EYE } from "../icons.ts";
import { passportStrings } from "../passport_strings.ts";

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
