import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useGame } from "../../platform/game_views.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { Dialog } from "../../platform/ui/dialog.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { COPY, OPEN, UPLOAD } from "../../platform/ui/icons.ts";
import { Notice } from "../../platform/ui/notice.tsx";
import { toast } from "../../platform/ui/toast.ts";
import type { Draft } from "../library/draft.ts";
import { MAX_NAME_LENGTH } from "../library/names.ts";
import { AuthorField, ownAuthor, tidyAuthor } from "../links/author.tsx";
import { linkStrings } from "../links/strings.ts";
import type { LadderOutline } from "./outline.ts";
import { ladderStrings } from "./strings.ts";
import { entryPath, entryText, newFileUrl } from "./submission.ts";

interface SubmitProps extends Required<Pick<LadderOutline, "ladder" | "repository">> {
  draft: Draft;
  /** Whether the hill would take the bot: it has no mistakes, and is within the cap. */
  canEnter: boolean;
}

export function SubmitButton(props: SubmitProps): VNode {
  const t = useStrings(ladderStrings);
  const { ladder, draft, canEnter } = props;
  const { passwords } = useGame(ladder.conditions.game);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" disabled={!canEnter} onClick={() => setOpen(true)}>
        <Icon shape={UPLOAD} />
        {t.submit}
      </button>
      {isOpen && canEnter && (
        <Dialog title={t.submit} onClose={() => setOpen(false)}>
          {passwords?.hides(draft.text.value)
            ? <Notice tone="warning">{t.locked}</Notice>
            : <EntryForm {...props} />}
        </Dialog>
      )}
    </>
  );
}

const MAX_ABOUT_LENGTH = 120;

function EntryForm({ ladder, repository, draft }: SubmitProps): VNode {
  const t = useStrings(ladderStrings);
  const { othersProgram } = useStrings(linkStrings);
  const { syntax } = useGame(ladder.conditions.game);
  const [name, setName] = useState(draft.name.peek());
  const [about, setAbout] = useState("");
  const author = draft.author.value ?? tidyAuthor(ownAuthor().value ?? "");
  const text = entryText({ name, author, about, text: draft.text.value }, syntax);
  const path = entryPath(ladder, name, repository.takenIds);
  const { url, hasText } = newFileUrl(repository.name, path, text);
  const isFilled = [name, author, about].every((value) => value.trim());
  return (
    <>
      <p>{t.aboutSubmit(repository.name)}</p>
      <label class="field">
        <span>{t.botName}</span>
        <input
          autocomplete="off"
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      {draft.author.value ? <p>{othersProgram(author)}</p> : <AuthorField />}
      <label class="field">
        <span>{t.botIdea}</span>
        <input
          autocomplete="off"
          maxLength={MAX_ABOUT_LENGTH}
          value={about}
          onInput={(event) => setAbout(event.currentTarget.value)}
        />
      </label>
      {isFilled && !hasText && <TextToPaste text={text} />}
      {isFilled
        ? (
          <a class="button primary" href={url} target="_blank" rel="noopener noreferrer">
            <Icon shape={OPEN} />
            {t.toGitHub}
          </a>
        )
        : <p class="muted">{t.fillIn}</p>}
    </>
  );
}

function TextToPaste({ text }: { text: string }): VNode {
  const t = useStrings(ladderStrings);
  const field = useRef<HTMLTextAreaElement>(null);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      toast(t.copied);
    } catch {
      field.current!.select();
      toast(t.copyYourself);
    }
  }
  return (
    <>
      <Notice tone="warning">{t.tooLong}</Notice>
      <textarea ref={field} readOnly rows={3} aria-label={t.fileText} value={text} />
      <button type="button" class="button" onClick={copy}>
        <Icon shape={COPY} />
        {t.copy}
      </button>
    </>
  );
}
