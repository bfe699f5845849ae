import type { JSX } from "preact";
import { hexColour } from "../../../engine/snakes/passport.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { LOCK } from "../../../platform/ui/icons.ts";
import { closeLock, createLock } from "../locks.ts";
import { passportStrings } from "../passport_strings.ts";
import { PasswordForm } from "./lock_forms.tsx";
import type { SnakeDocument } from "./snake_document.ts";

/**
 * In the order of `passportStrings.colours`. They go into the snake's text, so no theme changes
 * them.
 */
const SWATCHES = [
  "#e5383b",
  "#f58a1f",
  "#f5cb2b",
  "#3fae49",
  "#19b5b0",
  "#2f7de1",
  "#8e5bd8",
  "#f272b0",
];

interface Props {
  doc: SnakeDocument;
}

export function PassportForm({ doc }: Props): JSX.Element {
  const t = useStrings(passportStrings);
  const bind = (key: "name" | "author" | "about") => ({
    value: doc.snake.value[key],
    onInput: ({ currentTarget }: { currentTarget: { value: string } }): void =>
      doc.editPassport({ [key]: currentTarget.value }, key),
  });
  return (
    <div class="stack">
      <div class="fields">
        <label class="field">
          <span>{t.name}</span>
          <input autocomplete="off" {...bind("name")} />
        </label>
        <label class="field">
          <span>{t.author}</span>
          <input autocomplete="off" {...bind("author")} />
        </label>
      </div>
      <label class="field">
        <span>{t.about}</span>
        <textarea rows={4} {...bind("about")} />
      </label>
      <ColourField doc={doc} />
      <LockField doc={doc} />
      <p class="muted">{t.honesty}</p>
    </div>
  );
}

function ColourField({ doc }: Props): JSX.Element {
  const t = useStrings(passportStrings);
  const chosen = hexColour(doc.snake.value) ?? "";
  const swatch = (colour: string, label: string): JSX.Element => (
    <button
      key={colour}
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={colour === chosen}
      onClick={() => doc.editPassport({ colour })}
    >
      <svg class="passport-swatch" viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="11" fill={colour || "none"} />
        {!colour && <path d="M4.2 19.8 19.8 4.2" />}
      </svg>
    </button>
  );
  return (
    <fieldset class="field">
      <legend>{t.colour}</legend>
      <div class="passport-colours">
        {swatch("", t.teamColour)}
        {SWATCHES.map((colour, index) => swatch(colour, t.colours[index]))}
        <input
          type="color"
          aria-label={t.otherColour}
          title={t.otherColour}
          value={chosen || "#808080"}
          onInput={(event) => doc.editPassport({ colour: event.currentTarget.value }, "colour")}
        />
      </div>
      <p class="muted">{t.colourHint}</p>
    </fieldset>
  );
}

function LockField({ doc }: Props): JSX.Element {
  const t = useStrings(passportStrings);
  const { lock } = doc.snake.value;

  async function setPassword(password: string): Promise<boolean> {
    doc.setLock(await createLock(password));
    return true;
  }

  function lockNow(): void {
    doc.forgetHistory();
    closeLock(lock);
  }

  if (!lock) return <PasswordForm action={t.setPassword} onSubmit={setPassword} />;
  return (
    <div class="row">
      <p role="status">{t.hasPassword}</p>
      <button type="button" class="button" onClick={lockNow}>
        <Icon shape={LOCK} />
        {t.lockNow}
      </button>
      <button type="button" class="button" onClick={() => doc.setLock("")}>
        {t.removePassword}
      </button>
    </div>
  );
}
